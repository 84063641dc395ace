/** @import { SentMove, View } from "../types.js" */

/** @param {{tableId: string, view: View, busy: boolean, lastMove: SentMove | null}} _props */
export function TableCoach(_props) {
  return null;
}
