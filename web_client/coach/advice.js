// How advice and grades look, wherever they are shown.
import { capital } from "../core/words.js";
import { loadStyle } from "../ui/lazy.js";
import { html } from "../vendor/preact.js";

/** @import { Advice, Judged } from "./types.js" */

await loadStyle(new URL("coach.css", import.meta.url));

/** The marks are those of chess. @type {Record<string, {name: string, mark: string, wrong?: true}>} */
export const GRADES = {
  best: { name: "Best move", mark: "★" },
  book: { name: "Book move", mark: "✓" },
  good: { name: "Good move", mark: "✓" },
  inaccuracy: { name: "Inaccuracy", mark: "?!", wrong: true },
  mistake: { name: "Mistake", mark: "?", wrong: true },
  blunder: { name: "Blunder", mark: "??", wrong: true },
};

/** @param {number} chance */
export const finePercent = (chance) => `${(100 * chance).toFixed(1)}%`;

/** @param {number} amount @param {number} digits */
export function withSign(amount, digits) {
  const size = Math.abs(amount).toFixed(digits);
  return Number(size) === 0 ? size : (amount < 0 ? "−" : "+") + size;
}

/** @param {Advice} advice */
const inRace = (advice) => Object.keys(advice.win_chance).length > 0;

/** Short, for a list. @param {Judged} judged */
export const costOf = (judged) =>
  inRace(judged) ? `${withSign(-100 * judged.cost, 1)}%` : withSign(-judged.cost, 2);

/** @param {{grade: string}} props */
export function Mark({ grade }) {
  return html`<span class="mark ${grade}" aria-hidden="true">${GRADES[grade].mark}</span>`;
}

/** @param {{judged: Judged}} props */
export function Verdict({ judged }) {
  const { grade, move, best, cost, timeout } = judged;
  const [size, least] = inRace(judged) ? [finePercent(cost), "0.1%"] : [cost.toFixed(2), "0.01"];
  const lost = `${parseFloat(size) ? size : `under ${least}`} ${inRace(judged) ? "of the match" : "of a stake"}`;
  return html`
    <div class="graded">
      <${Mark} grade=${grade} />
      <p>
        <strong>${capital(move)}${timeout ? " (out of time)" : ""}: ${GRADES[grade].name.toLowerCase()}</strong>
        <small>${grade === "best" ? "Nothing was better." : `${capital(best)} was better, by ${lost}.`}</small>
      </p>
    </div>`;
}

/** Each move's worth, best first. @param {{advice: Advice, played?: string}} props */
export function Moves({ advice, played }) {
  const race = inRace(advice);
  const worth = race ? advice.win_chance : advice.ev;
  const moves = Object.keys(worth).sort(
    (one, other) =>
      Number(other === advice.best) - Number(one === advice.best) || worth[other] - worth[one],
  );
  /** @param {string} move */
  const row = (move) => {
    const notes = [
      move === advice.best && "best",
      move === advice.book && "book",
      move === played && "played",
    ];
    return html`
      <tr class=${move === advice.best ? "top" : ""}>
        <th scope="row">
          ${capital(move)} ${notes.map((note) => note && html` <small class="note">${note}</small>`)}
        </th>
        ${race && html`<td class="wins" style=${{ "--share": worth[move] }}>${finePercent(worth[move])}</td>`}
        <td>${withSign(advice.ev[move], 2)}</td>
      </tr>`;
  };
  return html`
    <table class="move-values">
      <thead>
        <tr>
          <th scope="col">Move</th>
          ${race && html`<th scope="col">Wins match</th>`}
          <th scope="col">${race ? "Points" : "Stakes"}</th>
        </tr>
      </thead>
      <tbody>${moves.map(row)}</tbody>
    </table>
    ${advice.why && html`<p class="why">${advice.why}</p>`}
    ${"stand" in worth && html`<p class="fine">With no more cards taken, the dealer busts <b>${finePercent(advice.dealer_bust)}</b> of the time.</p>`}`;
}
