import { useApi } from "../core/use-api.js";
import { capital } from "../core/words.js";
import { optionsOf } from "../home/options.js";
import { KEYS } from "../table/keys.js";
import { loadStyle } from "../ui/lazy.js";
import { Loading } from "../ui/page.js";
import { html } from "../vendor/preact.js";

await loadStyle(new URL("pages.css", import.meta.url));

const SECTIONS = { hard: "Hard totals", soft: "Soft totals", pair: "Pairs" };

/** A cell lists moves in order of preference; the second is shown where the first may be barred. */
const shorthand = (/** @type {string[]} */ [best, next]) =>
  KEYS[best] + (next && best !== "split" ? KEYS[next].toLowerCase() : "");

/** @param {string[]} moves */
const meaning = ([best, next]) =>
  capital(best) + (next && best !== "split" ? `, or else ${next}` : "");

/** @param {string} section @param {string} row */
function rowName(section, row) {
  if (section === "pair") return `${row}-${row}`;
  return section === "soft" && Number(row) > 12 ? `A-${Number(row) - 11}` : row;
}

/**
 * The book for a set of rules.
 * @param {object} props
 * @param {string} props.rules
 * @param {import("../types.js").Options} [props.options] A casino table's; its `terms` will do.
 */
export function StrategyChart({ rules, options }) {
  const query = new URLSearchParams(
    /** @type {any} */ (options && rules === "casino" ? optionsOf(options) : {}),
  );
  const { data, error } = useApi(`/api/ui/chart/${rules}?${query}`);
  if (!data) return html`<${Loading} error=${error} />`;
  /** @type {Map<string, string[]>} */
  const used = new Map();
  /** @param {string[]} moves */
  function cell(moves) {
    used.set(shorthand(moves), moves);
    return html`
      <td class="play-${moves[0]}">
        <span aria-hidden="true">${shorthand(moves)}</span><span class="unseen">${meaning(moves)}</span>
      </td>`;
  }
  const tables = Object.entries(SECTIONS).map(([section, caption]) => {
    const rows = Object.entries(data[section] ?? {});
    if (!rows.length) return null;
    return html`
      <table class="chart">
        <caption class="label">${caption}</caption>
        <thead>
          <tr>
            <th><span class="unseen">Your hand</span></th>
            ${data.upcards.map((/** @type {string} */ upcard) => html`<th scope="col">${upcard}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(([row, cells]) => html`<tr><th scope="row">${rowName(section, row)}</th>${cells.map(cell)}</tr>`)}
        </tbody>
      </table>`;
  });
  return html`
    <ul class="legend">
      ${[...used].map(([short, moves]) => html`<li><b class="play-${moves[0]}">${short}</b>${meaning(moves)}</li>`)}
    </ul>
    <div class="charts">${tables}</div>`;
}
