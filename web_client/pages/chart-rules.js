// Choosing the rules that a chart, a drill or a practice table is for, and naming them in addresses.
import { session } from "../core/session.js";
import { useStore } from "../core/store.js";
import { ruleLines } from "../core/words.js";
import { CasinoOptions, optionsOf, RulesChoice } from "../home/options.js";
import { html } from "../vendor/preact.js";
import { rulesIn } from "./query.js";

/** @import { Options } from "../types.js" */
/** @typedef {{rules: string, options?: Options}} Chosen Only `casino` has options. */

/** @param {Chosen} chosen @returns {Record<string, any>} */
export const optionsIn = ({ rules, options }) =>
  options && rules === "casino" ? optionsOf(options) : {};

/** @param {Chosen} chosen */
export const optionsQuery = (chosen) => new URLSearchParams(optionsIn(chosen));

/** The rules that an address names, once the session has loaded. @param {URLSearchParams} query */
export function chosenIn(query) {
  const rules = rulesIn(query);
  /** @type {Record<string, any>} */
  const options = optionsOf(session.value.rules.casino);
  for (const [name, standard] of Object.entries(options)) {
    const text = query.get(name);
    if (!text) continue;
    if (typeof standard === "boolean") options[name] = text === "true";
    else options[name] = typeof standard === "number" ? Number(text) || standard : text;
  }
  // With no hole card there is no surrender, unless the address asks for both.
  if (options.hole_card === false && !query.has("surrender")) options.surrender = false;
  return /** @type {Chosen} */ ({ rules, options });
}

/** The rules in force, on one line. @param {Chosen} chosen */
export const rulesLine = (chosen) =>
  ruleLines({ ...session.value.rules[chosen.rules], ...optionsIn(chosen) }).join(" · ");

/** @param {{chosen: Chosen, onChange: (chosen: Chosen) => void}} props */
export function RulesPicker({ chosen, onChange }) {
  const standard = optionsOf(useStore(session).rules.casino);
  return html`
    <${RulesChoice} value=${chosen.rules}
      onChange=${(/** @type {string} */ rules) => onChange({ ...chosen, rules })} />
    ${
      chosen.rules === "casino" &&
      html`
        <details>
          <summary>House rules</summary>
          <div class="stacked">
            <${CasinoOptions} options=${{ ...standard, ...chosen.options }}
              onChange=${(/** @type {Options} */ options) => onChange({ ...chosen, options })} />
          </div>
        </details>`
    }`;
}
