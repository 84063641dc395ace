// Taking a seat in a race, saying that one is ready, and leaving.
import { api, insist } from "../core/api.js";
import { go } from "../core/router.js";
import { useStore } from "../core/store.js";
import { seedFor } from "../fair/seeds.js";
import { offers } from "../table/seating.js";
import { useEffect } from "../vendor/preact.js";

/** @import { Visit } from "../table/visit.js" */
/** @import { PartyView } from "./types.js" */

/** A request that is safe to repeat, sent until it is answered. */
export const ask = (/** @type {Visit} */ visit, /** @type {string} */ path, body = {}) =>
  insist(
    () => api("POST", path, body),
    () => visit.open,
  );

/** @param {PartyView} view */
export async function leave({ id }) {
  await api("DELETE", `/api/tables/${id}/seat`);
  go("/");
}

/**
 * Sends this browser's seed for the first shuffle. That also starts a duel, so there it waits for
 * an opponent: a page that has been closed meanwhile then starts nothing.
 * @param {Visit} visit
 * @param {PartyView} view
 */
export function useReadiness(visit, view) {
  const { status } = useStore(visit.link.state);
  const alone = view.kind === "duel" && view.seats.includes(null);
  const due = !view.started && !alone && offers(view, "deal") && status === "up";
  useEffect(() => {
    if (!due || !view.you || visit.link.state.value.pending) return;
    visit.link.play({ turn: view.you.turn, move: "deal", seed: seedFor(view.id, view) });
  }, [due, view.you?.turn]);
}
