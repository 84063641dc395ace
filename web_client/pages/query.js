// A page's choices live in its address, so that reload, back and a shared link all keep them.
import { address, go } from "../core/router.js";
import { settings } from "../core/settings.js";
import { RULE_SETS } from "../core/words.js";

/** @param {Record<string, unknown>} choices @param {{replace?: boolean}} [how] */
export function setQuery(choices, how = { replace: true }) {
  go(`${address.value.path}?${new URLSearchParams(/** @type {any} */ (choices))}`, how);
}

/** One of `known`, and otherwise the first. @param {string | null} asked @param {string[]} known */
export const oneOf = (asked, known) => known.find((name) => name === asked) ?? known[0];

/**
 * The rule set asked for, or else the one chosen on the home screen.
 * @param {URLSearchParams} query
 */
export function rulesIn(query) {
  const { game, difficulty } = settings.value;
  return oneOf(query.get("rules") ?? (game === "race" ? difficulty : game), RULE_SETS);
}
