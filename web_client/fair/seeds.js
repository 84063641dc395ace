// What this browser saw and sent at each table, kept so that Verify need not take the server's word.
import { randomId } from "../core/api.js";
import { recall, remember } from "../core/storage.js";

/** @import { View } from "../types.js" */
/** @typedef {{number: number, commitment: string, seed?: string}} Pledge */
/**
 * @typedef {object} Kept
 * @property {Pledge[]} pledges Each commitment shown, and the seed made for it.
 * @property {[round: number, dealer: string, ...seats: string[]][]} shown The cards of each round.
 */

const TABLES_KEPT = 40;
const ENTRIES_KEPT = 200;

/** Stands in for storage that is blocked or full. @type {Map<string, Kept>} */
const unsaved = new Map();

/** @param {string} tableId @returns {Kept} */
export function keptAt(tableId) {
  return unsaved.get(tableId) ?? recall(`fair.${tableId}`) ?? { pledges: [], shown: [] };
}

/** @param {string} tableId @param {Kept} kept */
function keep(tableId, { pledges, shown }) {
  const kept = { pledges: pledges.slice(-ENTRIES_KEPT), shown: shown.slice(-ENTRIES_KEPT) };
  /** @type {string[]} */
  const others = (recall("fair") ?? []).filter((/** @type {string} */ id) => id !== tableId);
  // A table that was only watched goes before any that was played at.
  const played = (/** @type {string} */ id) => keptAt(id).pledges.some(({ seed }) => seed);
  while (others.length >= TABLES_KEPT) {
    const [oldest] = others.splice(
      Math.max(
        0,
        others.findIndex((id) => !played(id)),
      ),
      1,
    );
    remember(`fair.${oldest}`, null);
    unsaved.delete(oldest);
  }
  remember("fair", [...others, tableId]);
  remember(`fair.${tableId}`, kept);
  if (JSON.stringify(recall(`fair.${tableId}`)) === JSON.stringify(kept)) unsaved.delete(tableId);
  else unsaved.set(tableId, kept);
}

/** @param {Kept} kept @param {View} view */
function pledgeOf({ pledges }, { shuffles, commitment }) {
  const number = shuffles + 1;
  const known = pledges.find((each) => each.number === number && each.commitment === commitment);
  return known ?? pledges[pledges.push({ number, commitment }) - 1];
}

/**
 * This browser's share of the next shuffle. Each commitment gets a seed of its own, because a
 * server that already knew the seed could choose a commitment to suit it.
 * @param {string} tableId
 * @param {View} view
 */
export function seedFor(tableId, view) {
  const kept = keptAt(tableId);
  const pledge = pledgeOf(kept, view);
  if (!pledge.seed) {
    pledge.seed = randomId();
    keep(tableId, kept);
  }
  return pledge.seed;
}

let lastNoted = "";

/** @param {string} tableId @param {View} view */
export function noteView(tableId, view) {
  const settled = view.phase === "playing" ? 0 : view.round;
  const news = `${tableId} ${view.commitment} ${settled}`;
  if (news === lastNoted) return;
  lastNoted = news;
  const kept = keptAt(tableId);
  pledgeOf(kept, view);
  if (settled && !kept.shown.some(([round]) => round === settled)) {
    const seats = view.seats.map((seat) => spelt(seat?.hands ?? []));
    kept.shown.push([settled, spelt([view.dealer]), ...seats]);
  }
  keep(tableId, kept);
}

/** @param {{cards: (string | null)[]}[]} hands */
export const spelt = (hands) => hands.map(({ cards }) => cards.join("")).join(" ");
