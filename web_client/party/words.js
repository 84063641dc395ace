// A party race's moves and people, in words.
import { Name } from "../ui/name.js";
import { html } from "../vendor/preact.js";

/** @import { Entry, PartyView, Step } from "./types.js" */

/** In the order that they are shown. @type {Record<string, [label: string, past: string]>} */
export const MOVES = {
  hit: ["Hit", "hit"],
  stand: ["Stood", "stood"],
  double: ["Doubled", "doubled"],
  split: ["Split", "split"],
  timeout: ["Late", "ran out of time"],
};

export const RESULTS = {
  won: ["Won", "beat the dealer"],
  lost: ["Lost", "lost to the dealer"],
  forfeit: ["Left", "left the race"],
};

/** Beyond this many, a group is counted and not named. */
export const NAMED = 2;

/** @param {Step} step @returns {[move: string, seats: number[]][]} */
export const choices = (step) =>
  Object.keys(MOVES).flatMap((move) => (step.moves[move] ? [[move, step.moves[move]]] : []));

/** @param {Pick<Entry, "mine" | "name">} entry */
export const who = ({ mine, name }, you = "You") => (mine ? you : html`<${Name} name=${name} />`);

/** "You, Ada", or "You + 11", or "12 players". @param {PartyView} view @param {number[]} seats */
export function group({ you, seats: all }, seats, noun = " players") {
  const mine = seats.filter((index) => index === you?.seat);
  if (seats.length > NAMED) {
    return mine.length ? `You +${seats.length - 1}` : seats.length + noun;
  }
  return [...new Set([...mine, ...seats])].map((index, at) => [
    at ? ", " : "",
    who({ mine: index === you?.seat, name: all[index]?.name ?? "" }),
  ]);
}

/** @param {PartyView} view */
export const raceName = ({ kind, rated }) =>
  kind === "duel" ? (rated ? "Rated duel" : "Friendly duel") : "Party race";
