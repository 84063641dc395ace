// A decision with no table around it: the cards, the buttons, and the way on.
import { capital } from "../core/words.js";
import { KEYS, letter } from "../table/keys.js";
import { Card } from "../ui/card.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

/** @import { Decision } from "./types.js" */

/** @param {{decision: Decision, mood?: string, children?: import("../types.js").Children}} props */
export function Cards({ decision: { cards, upcard, total, soft }, mood, children }) {
  return html`
    <div class="decision on-felt" data-mood=${mood}>
      ${children}
      <div class="decision-hands">
        <div role="group" aria-label="Your hand">
          <p>You have <b>${soft ? `soft ${total}` : total}</b></p>
          <div>${cards.map((card) => html`<${Card} key=${card} card=${card} />`)}</div>
        </div>
        <div role="group" aria-label="Dealer’s hand">
          <p>Dealer shows</p>
          <div><${Card} key=${upcard} card=${upcard} /></div>
        </div>
      </div>
    </div>`;
}

/**
 * The moves. Their keys work as at the table.
 * @param {object} props
 * @param {Decision} props.decision
 * @param {string} [props.chosen] Once there is one, no other can be pressed.
 * @param {boolean} [props.busy]
 * @param {(move: string) => void} props.onMove
 */
export function Answers({ decision, chosen, busy = false, onMove }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      if (event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
      if (document.querySelector("dialog[open]")) return;
      const button = row.current?.querySelector(
        `[aria-keyshortcuts="${CSS.escape(letter(event))}"]`,
      );
      if (button instanceof HTMLElement) button.click();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  /** @param {string} move */
  function button(move) {
    const open = !chosen && decision.moves.includes(move);
    return html`
      <button key=${move} class="control move ${move}" aria-keyshortcuts=${KEYS[move]}
        aria-disabled=${!open && move !== chosen} aria-pressed=${move === chosen || null}
        aria-busy=${busy && move === chosen} onClick=${() => open && onMove(move)}>${capital(move)}</button>`;
  }
  return html`
    <div ref=${row} class="answers" role="group" aria-label="Your move" tabindex="-1" data-focus-home>
      ${decision.buttons.map(button)}
    </div>`;
}

/**
 * Takes the focus, so that Enter goes on.
 * @param {{onClick: () => void, children?: import("../types.js").Children}} props
 */
export function Next({ onClick, children = "Next" }) {
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => ref.current?.focus(), []);
  return html`<button ref=${ref} class="button primary" onClick=${onClick}>${children}</button>`;
}

/** What a screen reader is told of a new decision. @param {Decision} decision */
export function spoken({ total, soft, upcard, moves, cards }) {
  const rank = (/** @type {string} */ [first]) =>
    "TJQK".includes(first) ? "10" : first.replace("A", "ace");
  const hand = moves.includes("split")
    ? `a pair of ${rank(cards[0])}s`
    : `${soft ? "soft" : "hard"} ${total}`;
  return `You have ${hand}. The dealer shows ${rank(upcard)}.`;
}
