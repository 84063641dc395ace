// The middle of the felt: the result, whom the table waits for, or else the printed rules.
import { blackjackLine, dealerLine, number, percent, tone } from "../core/words.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { dealerOutcome, outcome } from "./narrate.js";
import { awaitsMe, isShared, mainSeat, offers } from "./seating.js";

/** @import { Terms, View } from "../types.js" */
/** @import { Frame } from "./frames.js" */

/** @param {View} view @returns {{text: string, note?: string, kind?: string}} */
function duringPlay(view) {
  if (offers(view, "insure"))
    return { text: "Insurance?", note: "A side bet that the dealer has blackjack" };
  if (!isShared(view)) return { text: "" };
  if (awaitsMe(view)) return { text: "Your turn", kind: "gain" };
  if (view.seats.some((seat) => seat?.insuring))
    return { text: "Waiting for insurance", kind: "quiet" };
  const acting = view.seats.find((seat) => seat && seat.active !== null);
  const note = mainSeat(view)?.hands.length === 0 ? "You can bet on the next round" : "";
  return { text: acting ? `${acting.name} is playing` : "", note, kind: "quiet" };
}

/** @param {View} view @returns {{text: string, note?: string, kind?: string}} */
function betweenRounds(view) {
  const seat = mainSeat(view);
  const ask = offers(view, "bet") ? "Place your bet" : offers(view, "rebuy") ? "Out of chips" : "";
  if (view.summary?.forfeit) return { text: "Match forfeited" };
  if (seat?.bet)
    return {
      text: `Bet of ${number(seat.bet)} placed`,
      note: "Waiting for the others",
      kind: "quiet",
    };
  if (!seat?.hands.length) {
    const idle = isShared(view) ? "Waiting for bets" : "";
    const note = seat?.sitting_out ? "You sit out until you bet" : "";
    return { text: ask || (view.round ? dealerOutcome(view.dealer) : idle), note, kind: "quiet" };
  }
  const { text, won, insurance } = outcome(seat, view.dealer);
  const chance =
    view.chance !== null && !view.summary && `${percent(view.chance)} chance of winning the match`;
  return { text, kind: tone(won), note: chance || [insurance, ask].filter(Boolean).join(" · ") };
}

/** @param {{terms: Terms}} props */
function Print({ terms }) {
  const ties = terms.dealer_wins_ties ? " and wins ties" : "";
  return html`
    <svg class="print" viewBox="0 0 400 76" role="img"
      aria-label="${blackjackLine(terms)}. ${dealerLine(terms)}${ties}.">
      <path id="upper-arc" d="M10 6Q200 62 390 6" />
      <path id="lower-arc" d="M0 26Q200 86 400 26" />
      <path class="rule" d="M0 34Q200 98 400 34" />
      <text font-size="19"><textPath href="#upper-arc" startOffset="50%">${blackjackLine(terms)}</textPath></text>
      <text font-size="12"><textPath href="#lower-arc" startOffset="50%">${dealerLine(terms)}${ties}</textPath></text>
    </svg>`;
}

/** @param {{deadline: {at: number, seconds: number}, now: () => number}} props */
function Clock({ deadline: { at, seconds }, now }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick((ticks) => ticks + 1), 200);
    return () => clearInterval(timer);
  }, []);
  const left = Math.min(seconds, Math.max(0, (at - now()) / 1000));
  return html`
    <span class="clock ${left <= 5 ? "short" : ""}" role="timer" aria-label="Seconds left"
      style=${{ "--left": left / seconds }}>${Math.ceil(left)}</span>`;
}

/** @param {{frame: Frame, now: () => number}} props */
export function Message({ frame: { view, cue }, now }) {
  const about = view.phase === "playing" ? duringPlay(view) : betweenRounds(view);
  const { text, note, kind } =
    cue === "shuffle" ? { text: "Shuffling…", note: "", kind: "quiet" } : about;
  return html`
    <div class="message">
      ${view.deadline && html`<${Clock} deadline=${view.deadline} now=${now} />`}
      ${
        text
          ? html`<p key=${text} class="said ${kind}"><strong>${text}</strong>${note && html`<small>${note}</small>`}</p>`
          : html`<${Print} terms=${view.terms} />`
      }
    </div>`;
}
