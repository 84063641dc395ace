// A seat's hands, and the seat that is drawn large.
import { number } from "../core/words.js";
import { html } from "../vendor/preact.js";
import { ChipStack } from "./chips.js";
import { HandOfCards } from "./hand.js";

/** @import { Children, Seat, View } from "../types.js" */

/** @param {{seat: Seat, whose: string}} props */
export function Hands({ seat: { hands, active }, whose }) {
  const split = hands.length > 1;
  return html`
    <div class="hands" data-count=${hands.length}>
      ${hands.map((hand, index) => {
        const label = `${whose} hand${split ? ` ${index + 1}` : ""}`;
        const state = !split || active === null ? "" : index === active ? "active" : "dimmed";
        return html`<${HandOfCards} key=${index} ...${{ hand, label, state }} />`;
      })}
    </div>`;
}

/**
 * @param {object} props
 * @param {View} props.view
 * @param {Seat} props.seat
 * @param {number} props.planned The bet being put together.
 * @param {Children} [props.bubble]
 */
export function MainSeat({ view, seat, planned, bubble }) {
  const bet = seat.bet ?? planned;
  const spot = html`
    <div class="spot">
      ${bet > 0 && html`<${ChipStack} amount=${bet} /><b><span class="unseen">Bet </span>${number(bet)}</b>`}
    </div>`;
  return html`
    <div class="main-seat">
      ${
        seat.hands.length && !seat.bet
          ? html`<${Hands} seat=${seat} whose=${view.you ? "Your" : `${seat.name}’s`} />`
          : !seat.score && spot
      }
      ${bubble}
    </div>`;
}
