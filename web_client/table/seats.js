// The players' side of the felt: my hands, large, and everybody else's around them.
import { number, signed, tone } from "../core/words.js";
import { Icon } from "../ui/icon.js";
import { html } from "../vendor/preact.js";
import { ChipStack } from "./chips.js";
import { HandOfCards, Stake } from "./hand.js";
import { Bubble } from "./reactions.js";

/** @import { Seat, View } from "../types.js" */

/** @param {{seat: Seat, whose: string}} props */
function Hands({ seat: { hands, active }, whose }) {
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
 * @param {{name: string}} [props.reaction]
 */
export function MainSeat({ view, seat, planned, reaction }) {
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
      <${Bubble} reaction=${reaction} />
    </div>`;
}

/** @param {Seat} seat @param {View} view */
function waiting(seat, view) {
  if (seat.leaving) return "Leaving";
  if (seat.sitting_out) return "Sitting out";
  return view.phase === "playing" ? "Next round" : "Betting…";
}

/** @param {{view: View, seat: Seat, online: boolean, reaction?: {name: string}}} props */
function OtherSeat({ view, seat, online, reaction }) {
  const net = seat.net ?? 0;
  const deciding = seat.active !== null || seat.insuring;
  const here = online || seat.house;
  const presence = `${deciding ? "Deciding" : "Waiting"}, ${here ? "connected" : "not connected"}`;
  let middle = html`<${Hands} seat=${seat} whose="${seat.name}’s" />`;
  if (seat.bet) middle = html`<p class="idle"><${Stake} amount=${seat.bet} /></p>`;
  else if (!seat.hands.length) middle = html`<p class="idle">${waiting(seat, view)}</p>`;
  return html`
    <div class="seat ${deciding ? "deciding" : ""}" role="group" aria-label=${seat.name}>
      ${middle}
      <p class="plate">
        <span class="presence ${here ? "here" : "away"}" role="img" aria-label=${presence}>
          ${!here && html`<${Icon} name="offline" />`}
        </span>
        <bdi title=${seat.name}>${seat.name}</bdi>
        ${(seat.bot || seat.house) && html`<span class="bot">bot</span>`}
        <b class=${tone(net)}><span class="unseen">Net </span>${signed(net)}</b>
      </p>
      <${Bubble} reaction=${reaction} />
    </div>`;
}

/**
 * The other seats, in the order of play, with mine in the middle of the ring.
 * @param {object} props
 * @param {View} props.view
 * @param {number[]} props.connected
 * @param {Record<number, {name: string} | undefined>} props.reactions
 * @param {() => void} props.onFreeSeat
 */
export function OtherSeats({ view, connected, reactions, onFreeSeat }) {
  const size = view.seats.length;
  const middle = Math.floor(size / 2);
  const first = view.you ? view.you.seat - middle + size : 0;
  const places = view.seats.map((_, place) => {
    const index = (first + place) % size;
    const seat = view.seats[index];
    if (index === view.you?.seat) return null;
    const offset = place - (view.you ? middle : (size - 1) / 2);
    const style = { "--column": 4 + place - middle, "--curve": offset ** 2 };
    const free = html`
      <button class="free-seat" onClick=${onFreeSeat}>
        <${Icon} name=${view.you ? "invite" : "person"} />${view.you ? "Invite" : "Sit here"}
      </button>`;
    const [online, reaction] = [connected.includes(index), reactions[index]];
    return html`
      <div key=${index} class="place" style=${style}>
        ${seat ? html`<${OtherSeat} ...${{ view, seat, online, reaction }} />` : free}
      </div>`;
  });
  return html`<div class="others" data-count=${places.filter(Boolean).length}>${places}</div>`;
}
