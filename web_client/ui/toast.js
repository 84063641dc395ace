import { Store, useStore } from "../core/store.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

/** @import { Children } from "../types.js" */

const SHOWN_MS = 5000;
const notice = new Store({ text: /** @type {Children} */ (""), key: 0, dialogs: 0, slots: 0 });
let timer = 0;

/**
 * Says something briefly, over whatever is on screen.
 * @param {Children} text
 * @returns {() => void} Takes it back, once its cause has passed.
 */
export function toast(text) {
  const key = notice.value.key + 1;
  const dismiss = () => void (notice.value.key === key && notice.update({ text: "" }));
  notice.update({ text, key });
  clearTimeout(timer);
  timer = window.setTimeout(dismiss, SHOWN_MS);
  return dismiss;
}

/** Shows why something failed. @param {unknown} error */
export const complain = (error) => toast(error instanceof Error ? error.message : String(error));

/** Counts a place that shows toasts, for as long as it is rendered. @param {"dialogs" | "slots"} kind */
function usePlace(kind) {
  useLayoutEffect(() => {
    notice.update({ [kind]: notice.value[kind] + 1 });
    return () => notice.update({ [kind]: notice.value[kind] - 1 });
  }, []);
  return useStore(notice);
}

/** A modal dialog hides the page's toast from screen readers, so each dialog repeats it. */
export function SpokenToast() {
  return html`<div class="unseen" aria-live="assertive">${usePlace("dialogs").text}</div>`;
}

/** For a screen with nothing to spare: toasts take this place in it, and so cover nothing. */
export function ToastSlot() {
  const { text, key, dialogs } = usePlace("slots");
  return !dialogs && html`<div role="alert">${text && html`<p key=${key}>${text}</p>`}</div>`;
}

export function Toast() {
  const { text, key, dialogs, slots } = useStore(notice);
  const floats = dialogs > 0 || slots === 0;
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  // Only a popover can lie above an open dialog.
  useLayoutEffect(() => ref.current?.showPopover?.(), [text, key, floats]);
  if (!floats) return null;
  return html`
    <div role="alert">
      ${text && html`<p key=${key} ref=${ref} class="toast" popover="manual">${text}</p>`}
    </div>`;
}
