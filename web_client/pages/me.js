// My page: statistics, results over time and recent matches.
import { href } from "../core/router.js";
import { refreshSession, session } from "../core/session.js";
import { useStore } from "../core/store.js";
import { useApi } from "../core/use-api.js";
import { capital, count, DIFFICULTIES, number, signed } from "../core/words.js";
import { RulesChoice } from "../home/options.js";
import { Figures, raceFigures } from "../ui/figures.js";
import { Icon } from "../ui/icon.js";
import { lazy, loadStyle } from "../ui/lazy.js";
import { Empty, Loading, Page } from "../ui/page.js";
import { Plot } from "../ui/plot.js";
import { html, useEffect } from "../vendor/preact.js";
import { Devices, MyData, Rename } from "./account.js";
import { rulesIn, setQuery } from "./query.js";

loadStyle(new URL("pages.css", import.meta.url));

/** @import { Me } from "../types.js" */
/**
 * @typedef {object} Match
 * @property {string} table
 * @property {string} rules
 * @property {number} at
 * @property {boolean} won
 * @property {number[]} score
 * @property {number} hands
 * @property {boolean} forfeit
 */
/** @typedef {{matches: Match[], profit: Record<string, [number, number][] | undefined>}} History */

const RECENT = 10;
const Accuracy = lazy(async () => (await import("../coach/accuracy.js")).Accuracy);

/** @param {number} at @param {string} [timeZone] */
const day = (at, timeZone) =>
  new Date(at).toLocaleDateString("en", { day: "numeric", month: "short", timeZone });

/** @param {{history: History, rules: string}} props */
function Progress({ history, rules }) {
  const race = DIFFICULTIES.includes(rules);
  const changes = race
    ? history.matches
        .filter((match) => match.rules === rules)
        .map(({ at, won }) => [at, won ? 1 : -1])
    : (history.profit[rules] ?? []);
  if (!changes.length) {
    return html`
      <${Empty} icon="trend" title="No results on ${capital(rules)} yet">
        <p>${race ? "Finish a match" : "Play a round at your own table"} and your results are plotted here.</p>
      <//>`;
  }
  const values = [0];
  for (const [, change] of changes) values.push(values[values.length - 1] + change);
  const what = race ? "Wins less losses" : "Profit";
  const ends = [changes[0], changes[changes.length - 1]].map(([at]) =>
    day(at, race ? undefined : "UTC"),
  );
  const span = count(changes.length, race ? "result" : "day");
  return html`
    <div>
      <h3 class="label">${what} over time</h3>
      <${Plot} values=${values} format=${signed} ends=${ends}
        label="${what} over ${span}, ending at ${signed(values[values.length - 1])}" />
    </div>`;
}

/** @param {{matches: Match[]}} props */
function Recent({ matches }) {
  if (!matches.length)
    return html`<p class="fine">Your finished matches will be listed here, each with its review.</p>`;
  return html`
    <ul class="tables">
      ${matches
        .slice(-RECENT)
        .toReversed()
        .map(
          ({ table, rules, at, won, score, hands, forfeit }) => html`
          <li key=${table}>
            <a href=${href(`/t/${table}/review`)}>
              <span class="emblem ${won ? "" : "lost"}"><${Icon} name=${won ? "trophy" : "close"} /></span>
              <span class="about">
                <span>${forfeit ? "Forfeited" : won ? "Won" : "Lost"} on ${capital(rules)}</span>
                <small>${day(at)} · ${count(hands, "hand")}</small>
              </span>
              <b class="points">${score.join("–")}</b>
            </a>
          </li>`,
        )}
    </ul>`;
}

/** @param {{me: Me, rules: string}} props */
function Results({ me, rules }) {
  const { data, error } = useApi("/api/ui/matches");
  const stats = me.stats[rules];
  const figures = raceFigures(stats);
  const chips = [
    ["Profit", signed(stats?.profit ?? 0)],
    ["Rounds", number(stats?.rounds ?? 0)],
  ];
  const waiting = html`<${Loading} error=${error} />`;
  return html`
    <section class="panel">
      <h2>Statistics</h2>
      <${RulesChoice} value=${rules} onChange=${(/** @type {string} */ rules) => setQuery({ rules })} />
      ${!DIFFICULTIES.includes(rules) && html`<${Figures} figures=${chips} />`}
      <${Figures} figures=${figures} />
      ${data ? html`<${Progress} history=${data} rules=${rules} />` : waiting}
    </section>
    <${Accuracy} me=${me} />
    <section class="panel">
      <h2>Recent matches</h2>
      ${data ? html`<${Recent} matches=${data.matches} />` : waiting}
    </section>`;
}

/** @param {{query: URLSearchParams}} props */
export function MyPage({ query }) {
  const { me, loaded } = useStore(session);
  useEffect(() => void refreshSession(), []);
  if (!loaded) return html`<${Page} title="My page" kind="narrow"><${Loading} /><//>`;
  return html`
    <${Page} title="My page" kind="narrow">
      ${
        me
          ? html`<${Rename} key="name ${me.id}" me=${me} /><${Results} key=${me.id} me=${me} rules=${rulesIn(query)} />`
          : html`
            <div class="panel">
              <${Empty} icon="person" title="You have not played here yet">
                <p>There is no sign-up. Your first game gives you a name, and your results are kept here.</p>
                <a class="button primary" href=${href("/")}>Play</a>
              <//>
            </div>`
      }
      <${Devices} me=${me} />
      ${me && html`<${MyData} me=${me} />`}
    <//>`;
}
