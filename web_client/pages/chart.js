import { session } from "../core/session.js";
import { useStore } from "../core/store.js";
import { ruleLines } from "../core/words.js";
import { CasinoOptions, optionsOf, RulesChoice, SWITCHES } from "../home/options.js";
import { Loading, Page } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { rulesIn, setQuery } from "./query.js";
import { StrategyChart } from "./strategy-chart.js";

/** @import { Options, Terms } from "../types.js" */

/** @param {URLSearchParams} query @param {Terms} standard @returns {Options} */
function optionsIn(query, standard) {
  const options = { ...optionsOf(standard), decks: Number(query.get("decks")) || standard.decks };
  for (const [name] of SWITCHES) if (query.has(name)) options[name] = query.get(name) === "true";
  return options;
}

/** @param {{query: URLSearchParams}} props */
export function ChartPage({ query }) {
  const rules = rulesIn(query);
  const standard = useStore(session).rules[rules];
  const options = standard && rules === "casino" ? optionsIn(query, standard) : undefined;
  return html`
    <${Page} title="Strategy chart">
      <div class="chart-rules stacked">
        <${RulesChoice} value=${rules} onChange=${(/** @type {string} */ rules) => setQuery({ rules })} />
        <p class="fine">
          Find your hand on the left and the dealer’s card on top.<br />
          ${standard && ruleLines({ ...standard, ...options }).join(" · ")}
        </p>
        ${
          options &&
          html`
            <details>
              <summary>House rules</summary>
              <div class="stacked">
                <${CasinoOptions} options=${options}
                  onChange=${(/** @type {Options} */ options) => setQuery({ rules, ...options })} />
              </div>
            </details>`
        }
      </div>
      <div class="panel">
        ${standard ? html`<${StrategyChart} rules=${rules} options=${options} />` : html`<${Loading} />`}
      </div>
    <//>`;
}
