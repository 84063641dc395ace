// Who is playing, and the rule sets that the server offers.
import { api, insist, randomId } from "./api.js";
import { recall, remember } from "./storage.js";
import { Store } from "./store.js";

/** @import { Me, Terms } from "../types.js" */

/** @type {Store<{loaded: boolean, away: boolean, me: Me | null, rules: Record<string, Terms>}>} */
export const session = new Store({ loaded: false, away: false, me: null, rules: {} });

/** @type {Promise<void> | null} */
let refreshing = null;

let guestKey = "";

function noteSignedIn() {
  guestKey = "";
  remember("guest-key", null);
  remember("has-played", true);
}

async function load() {
  const { me, rules } = await insist(
    () => api("GET", "/api/ui/session"),
    () => {
      session.update({ away: true });
      return true;
    },
  );
  if (me) noteSignedIn();
  session.update({ loaded: true, away: false, me, rules });
}

/** Asks again, and waits for as long as the server is away. Callers share one request. */
export function refreshSession() {
  refreshing ??= load().finally(() => {
    refreshing = null;
  });
  return refreshing;
}

/** For after a change: an answer that was already on its way may be from before it. */
export async function reloadSession() {
  await refreshing;
  await refreshSession();
}

/** Makes a guest unless there is a player already. Safe to call again after a lost reply. */
export async function ensurePlayer() {
  // Another tab may have made one since this one asked.
  if (!session.value.loaded || (!session.value.me && recall("has-played"))) await refreshSession();
  if (session.value.me) return;
  // The key outlives a reload, which is what people try when PLAY seems stuck.
  guestKey = recall("guest-key") ?? (guestKey || randomId());
  remember("guest-key", guestKey);
  const { id, name } = await api("POST", "/api/players", {}, { key: guestKey });
  noteSignedIn();
  session.update({ me: { id, name, bot: false, tables: [], stats: {} } });
}
