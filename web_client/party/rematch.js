// Going on to the evening's next race.
import { go } from "../core/router.js";
import { useAction } from "../ui/taps.js";
import { toast } from "../ui/toast.js";
import { useEffect, useRef } from "../vendor/preact.js";
import { ask } from "./seat.js";
import { entries } from "./standings.js";

/** @import { Visit } from "../table/visit.js" */
/** @import { PartyView } from "./types.js" */
/** @typedef {{label: string, run: () => void, busy: boolean}} Rematch No label: none on offer. */

/** In a larger room one impatient player would take everybody from the podium. */
const ANYONE_MAY_CALL = 6;

/** @param {Visit} visit @param {PartyView} view @param {boolean} projected @returns {Rematch} */
export function useRematch(visit, view, projected) {
  const party = view.kind === "party";
  const invited = view.you !== null || (view.hosting === true && !(projected && view.next));
  const [run, busy] = useAction(async () => {
    const path = `/api/tables/${view.id}/rematch`;
    const id = invited ? (await ask(visit, path)).id : view.next;
    if (visit.open) go(`/t/${id}${projected ? "/screen" : ""}`);
  });
  // Whoever is here when it is called comes along. A duel is one's own to accept, and someone who
  // opens an old race has come to look at it.
  const calledBefore = useRef(view.next !== null);
  useEffect(() => {
    if (!view.next || calledBefore.current || !party) return;
    if (!busy) toast("Rematch! Your browser’s Back button shows the last results.");
    run();
  }, [view.next]);

  const people = entries(view).filter(({ house }) => !house).length;
  const mayCall = view.hosting || (view.you && people <= ANYONE_MAY_CALL);
  const join = view.you ? (party ? "Join the rematch" : "Accept the rematch") : "Go to the rematch";
  return { label: view.next && !busy ? join : mayCall ? "Rematch" : "", run, busy };
}
