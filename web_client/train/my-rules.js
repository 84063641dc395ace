// The rules that a player trains for. Drills and practice share them, on this device.

import { recall, remember } from "../core/storage.js";
import { RULE_SETS } from "../core/words.js";
import { chosenIn } from "../pages/chart-rules.js";

/** @import { Chosen } from "../pages/chart-rules.js" */

/** At first, those chosen on the home screen. @returns {Chosen} */
export function myRules() {
  const kept = recall("training-rules");
  const known = RULE_SETS.includes(kept?.rules);
  return chosenIn(new URLSearchParams(known ? { ...kept.options, rules: kept.rules } : {}));
}

/** @param {Chosen} chosen */
export const keepMyRules = (chosen) => remember("training-rules", chosen);
