// A double tap is one press.
import { useRef, useState } from "../vendor/preact.js";
import { complain } from "./toast.js";

const DOUBLE_TAP_MS = 400;
const FINGER_PX = 30;

/** Drops the second tap of a double tap when the first has put another control under it. */
export function guardDoubleTaps() {
  let first = { control: /** @type {Element | null} */ (null), at: -Infinity, x: 0, y: 0 };
  let touch = false;
  let stray = false;
  /** @param {MouseEvent} event */
  function drop(event) {
    // A click made with a key has no count.
    if (!stray || !event.detail) return;
    event.preventDefault();
    event.stopPropagation();
  }
  /** @param {MouseEvent} event */
  function judge(event) {
    const { target, detail, timeStamp: at, clientX: x, clientY: y } = event;
    const control = /** @type {Element} */ (target).closest("a, button, label, summary, dialog");
    // Safari counts a mouse's clicks, but not a finger's.
    const near = at - first.at < DOUBLE_TAP_MS && Math.hypot(x - first.x, y - first.y) < FINGER_PX;
    const again = touch ? near : detail > 1 && at - first.at < 2 * DOUBLE_TAP_MS;
    stray = again && control !== first.control;
    if (!stray) first = { control, at, x, y };
    drop(event);
  }
  /** @param {PointerEvent} event */
  function notePointer({ pointerType }) {
    touch = pointerType !== "mouse";
  }
  addEventListener("pointerdown", notePointer, true);
  addEventListener("mousedown", judge, true);
  addEventListener("click", drop, true);
}

/**
 * An action that a double tap does once: presses are ignored while it runs, and just after it
 * starts. A failure is shown as a toast.
 * @template {unknown[]} Args
 * @param {(...args: Args) => unknown} action
 * @returns {[run: (...args: Args) => Promise<void>, busy: boolean]}
 */
export function useAction(action) {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);
  /** @param {Args} args */
  async function run(...args) {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    const pause = new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
    try {
      await action(...args);
    } catch (error) {
      complain(error);
    }
    await pause;
    running.current = false;
    setBusy(false);
  }
  return [run, busy];
}
