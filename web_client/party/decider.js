// The decision that settled the order of two players, found in their reviews.
import { useApi } from "../core/use-api.js";
import { Card } from "../ui/card.js";
import { html } from "../vendor/preact.js";
import { costly, points } from "./standings.js";
import { MOVES, who } from "./words.js";

/** @import { Cards } from "../types.js" */
/** @import { Entry } from "./types.js" */
/**
 * @typedef {{hand: string, move: string, best: string, cost: number, timeout: boolean,
 *   hands: Cards[], active: number, dealer: Cards}} Decision
 * @typedef {{number: number, skill: number, before: number, after: number, steps: Decision[]}} Round
 */

const REVIEW_MS = 60_000;

/** A round's last step is its outcome. @param {Round} [round] */
const decisionsIn = (round) => round?.steps.slice(0, -1) ?? [];

/**
 * With the same result, it is where the lower player gave up most beyond the other. With different
 * results, it is the parting of ways that moved their chances furthest apart.
 * @param {Round[]} higher @param {Round[]} lower @param {boolean} sameResult
 * @returns {{number: number, theirs: Decision, other?: Decision} | undefined}
 */
export function decider(higher, lower, sameResult) {
  const candidates = lower.flatMap((round) => {
    const rival = higher.find(({ number }) => number === round.number);
    const [made, rivals] = [decisionsIn(round), decisionsIn(rival)];
    const parted = rival ? made.findIndex(({ move }, at) => move !== rivals[at]?.move) : -1;
    const costs = made.map(({ cost }, at) => cost - (rivals[at]?.cost ?? 0));
    const at = sameResult ? costs.indexOf(Math.max(...costs)) : parted;
    if (at < 0) return [];
    const gained = (/** @type {Round} */ { before, after }) => after - before;
    const weight = sameResult || !rival ? costs[at] : gained(rival) - gained(round);
    const sameCards = rival && (parted < 0 || at <= parted);
    const other = sameCards ? rivals[at] : undefined;
    return weight > 0 ? [{ weight, number: round.number, theirs: made[at], other }] : [];
  });
  return candidates.sort((a, b) => b.weight - a.weight)[0];
}

/** @param {Decision} decision */
const did = ({ move, timeout }) => MOVES[timeout ? "timeout" : move][1];

/** @param {{id: string, higher: Entry, lower: Entry}} props */
export function Decider({ id, higher, lower }) {
  const review = (/** @type {Entry} */ { player }) => `/api/tables/${id}/review?player=${player}`;
  const above = useApi(review(higher), { timeout: REVIEW_MS });
  const below = useApi(review(lower), { timeout: REVIEW_MS });
  if (!above.data || !below.data) {
    const refused = [above, below].some(({ error }) => error?.status === 404);
    return !refused && html`<p class="decider fine">Looking for the decision that settled it…</p>`;
  }
  const found = decider(above.data.rounds, below.data.rounds, higher.result === lower.result);
  if (!found) return null;
  const { number, theirs, other } = found;
  const chance = lower.mine ? "your" : "their";
  const verdict = costly(theirs.cost)
    ? `The best move was to ${theirs.best}, so that gave up ${points(theirs.cost)} of ${chance} winning chance.`
    : "That gave up nothing: the cards fell the other way.";
  const cards = (/** @type {Cards["cards"]} */ held) =>
    held.map((card) => html`<${Card} card=${card} small />`);
  return html`
    <section class="decider">
      <h3 class="label">The decision that settled it</h3>
      <p class="deciding-cards">
        <span>${cards(theirs.hands[theirs.active].cards)}</span> against <span>${cards(theirs.dealer.cards.slice(0, 1))}</span>
      </p>
      <p>
        <b>Hand ${number}, ${theirs.hand.replace(/^[HS]/, (first) => first.toLowerCase())}.</b>${" "}
        ${other && [who(higher), ` ${did(other)}${other.move === theirs.move ? " at another score" : ""}; `]}
        ${who(lower, other ? "you" : "You")} ${did(theirs)}. ${verdict}
      </p>
    </section>`;
}
