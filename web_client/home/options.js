// Controls that the home screen, its dialogs and the chart share.
import { choose, settings } from "../core/settings.js";
import { useStore } from "../core/store.js";
import { capital, RULE_SETS } from "../core/words.js";
import { Choice, Switch } from "../ui/choices.js";
import { html } from "../vendor/preact.js";

/** @import { Options } from "../types.js" */

const DECKS = [1, 2, 4, 6, 8].map((decks) => [decks, String(decks)]);
const RULES = RULE_SETS.map((rules) => [rules, capital(rules)]);

/** @type {[Exclude<keyof Options, "decks">, string][]} */
export const SWITCHES = [
  ["hits_soft_17", "Dealer hits soft 17"],
  ["double_after_split", "Double after split"],
  ["surrender", "Late surrender"],
];

/** Just the four that a host can change. @param {Options} terms @returns {Options} */
export function optionsOf({ decks, hits_soft_17, double_after_split, surrender }) {
  return { decks, hits_soft_17, double_after_split, surrender };
}

/** @param {{value: string, onChange: (rules: string) => void}} props */
export function RulesChoice(props) {
  return html`<${Choice} label="Rules" kind="segments six" options=${RULES} ...${props} />`;
}

/** @param {{options: Options, onChange: (options: Options) => void}} props */
export function CasinoOptions({ options, onChange }) {
  /** @param {keyof Options} name */
  const set = (name) => (/** @type {unknown} */ value) => onChange({ ...options, [name]: value });
  return html`
    <${Choice} label="Decks" labelled options=${DECKS} value=${options.decks} onChange=${set("decks")} />
    <div>
      ${SWITCHES.map(([name, label]) => html`<${Switch} label=${label} on=${options[name]} onChange=${set(name)} />`)}
    </div>`;
}

export function ListedSwitch() {
  const { listed } = useStore(settings);
  return html`
    <${Switch} label="List my table" on=${listed}
      note=${listed ? "Anyone can find it under Watch" : "Private: reached only by its link"}
      onChange=${(/** @type {boolean} */ on) => choose({ listed: on })} />`;
}
