// Putting a bet together: chips to tap, a field to type in, repeat and double.
import { html, useState } from "../vendor/preact.js";
import { CHIPS } from "./chips.js";
import { mainSeat, offers } from "./seating.js";
import { sound } from "./sound.js";

/** @import { View } from "../types.js" */
/** @import { Visit } from "./visit.js" */

const OPENING_BET = 10;

/**
 * @typedef {object} Bet
 * @property {string} text As it stands in the field.
 * @property {number} amount 0 unless the table would take it.
 * @property {boolean} suggested Nothing has been chosen yet, so the first chip starts afresh.
 * @property {number} last
 * @property {number} least
 * @property {number} most
 * @property {(text: string) => void} set
 */

/** The bet for the next round. It starts as the last one. @param {View} view @returns {Bet} */
export function useBet(view) {
  const [chosen, setChosen] = useState({ round: -1, text: "" });
  const last = mainSeat(view)?.last_bet ?? 0;
  const least = view.terms.min_bet ?? 0;
  const most = view.you?.max_bet ?? 0;
  const suggested = chosen.round !== view.round;
  const usual = last || OPENING_BET;
  const text = suggested
    ? String(offers(view, "bet") ? Math.min(usual, most) : usual)
    : chosen.text;
  const typed = /^\s*\d+\s*$/.test(text) ? Number(text) : 0;
  const amount = offers(view, "bet") && typed >= least && typed <= most ? typed : 0;
  const set = (/** @type {string} */ text) => setChosen({ round: view.round, text });
  return { text, amount, suggested, last, least, most, set };
}

/** @param {Visit} visit @param {Bet} bet @param {boolean} open @param {number} amount */
function setter(visit, bet, open, amount) {
  return () => {
    if (!visit.press() || !open) return;
    bet.set(amount ? String(Math.min(amount, bet.most)) : "");
    sound("chip");
  };
}

/** @param {{visit: Visit, bet: Bet, open: boolean}} props */
export function ChipRack({ visit, bet, open }) {
  const base = bet.suggested ? 0 : bet.amount;
  return html`
    <div class="rack" role="group" aria-label="Chips">
      ${CHIPS.map((chip) => {
        const fits = open && base + chip <= bet.most;
        return html`
          <button class="chip chip-${chip}" aria-label="Add ${chip}" aria-disabled=${!fits}
            onClick=${setter(visit, bet, fits, base + chip)}><span>${chip}</span></button>`;
      })}
      <button class="control" aria-disabled=${!open} onClick=${setter(visit, bet, open, 0)}>Clear</button>
    </div>`;
}

/** @param {{visit: Visit, bet: Bet, open: boolean}} props */
export function BetField({ visit, bet, open }) {
  const again = open && bet.last > 0;
  return html`
    <input class="field" inputmode="numeric" enterkeyhint="go" autocomplete="off" maxlength="6"
      aria-label="Bet amount" placeholder="${bet.least}–${bet.most}" value=${bet.text}
      readonly=${!open} aria-invalid=${open && bet.text !== "" && !bet.amount}
      onFocus=${(/** @type {any} */ event) => event.target.select()}
      onInput=${(/** @type {any} */ event) => bet.set(event.target.value)} />
    <button class="control" aria-label="Repeat last bet" aria-disabled=${!again}
      onClick=${setter(visit, bet, again, bet.last)}>Repeat</button>
    <button class="control" aria-label="×2: twice the last bet" aria-disabled=${!again}
      onClick=${setter(visit, bet, again, 2 * bet.last)}>×2</button>`;
}
