import { randomId } from "../core/api.js";

/** @import { View } from "../types.js" */

/** This browser's share of the next shuffle. @param {string} _tableId @param {View} _view */
export function seedFor(_tableId, _view) {
  return randomId();
}

/** @param {string} _tableId @param {View} _view */
export function noteView(_tableId, _view) {}
