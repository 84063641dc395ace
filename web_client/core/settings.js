import { recall, remember } from "./storage.js";
import { Store } from "./store.js";

const DEFAULTS = {
  game: "race",
  difficulty: "easy",
  sound: true,
  speed: "normal",
  listed: true,
  reactions: true,
};

/** The player's choices, remembered on this device. @type {Store<typeof DEFAULTS>} */
export const settings = new Store({ ...DEFAULTS, ...recall("settings") });

/** @param {Partial<typeof DEFAULTS>} changes */
export function choose(changes) {
  settings.update(changes);
  remember("settings", settings.value);
}

// Follow other tabs, so that the next choice made here does not undo theirs.
addEventListener("storage", () => settings.update(recall("settings")));
