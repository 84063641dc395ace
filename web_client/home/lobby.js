// Lists of tables: those in play now, and mine.
import { href } from "../core/router.js";
import { useApi } from "../core/use-api.js";
import { capital, count } from "../core/words.js";
import { Icon } from "../ui/icon.js";
import { Empty, Loading } from "../ui/page.js";
import { html } from "../vendor/preact.js";

/** @import { Listing } from "../types.js" */

const POLL_MS = 2000;

/** @param {Listing} table */
function standing({ score, chips, seats, free_seats: free }) {
  if (score) return `${score.player}–${score.dealer}`;
  if (seats > 1) return free ? `${count(free, "seat")} free` : "Full";
  return count(chips ?? 0, "chip");
}

/** @param {Listing["players"][0]} player @param {number} index */
const named = ({ name, bot }, index) =>
  html`${index ? ", " : ""}<bdi>${name}</bdi>${bot && html` <span class="bot">bot</span>`}`;

/** @param {{tables: Listing[]}} props */
export function TableList({ tables }) {
  return html`
    <ul class="tables">
      ${tables.map((table) => {
        const { id, rules, players, seats, practice, standard } = table;
        const about = [
          capital(rules),
          practice && "practice",
          !standard && "house rules",
          seats > 1 && `${players.length} of ${seats} seats`,
        ];
        return html`
          <li key=${id}>
            <a href=${href(`/t/${id}`)}>
              <span class="emblem"><${Icon} name=${seats > 1 ? "people" : "cards"} /></span>
              <span class="about">
                <span>${players.map(named)}</span>
                <small>${about.filter(Boolean).join(" · ")}</small>
              </span>
              <b class=${table.score ? "points" : ""}>${standing(table)}</b>
            </a>
          </li>`;
      })}
    </ul>`;
}

/** @param {{most?: number}} props */
export function LiveTables({ most }) {
  const { data, error } = useApi("/api/ui/lobby", { every: POLL_MS });
  if (!data || error) return html`<${Loading} error=${error} />`;
  if (data.tables.length) return html`<${TableList} tables=${data.tables.slice(0, most)} />`;
  return html`
    <${Empty} icon="eye" title="Nobody is playing right now">
      <p>Start a game with “List my table” on, and it shows up here for others to watch.</p>
    <//>`;
}
