import { Store, useStore } from "../core/store.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

const SHOWN_MS = 5000;
const notice = new Store({ text: "" });
let timer = 0;

/** Says something briefly, over whatever is on screen. @param {string} text */
export function toast(text) {
  notice.update({ text });
  clearTimeout(timer);
  timer = window.setTimeout(() => notice.update({ text: "" }), SHOWN_MS);
}

/** Shows why something failed. @param {unknown} error */
export const complain = (error) => toast(error instanceof Error ? error.message : String(error));

/** A modal dialog hides the page's toast from screen readers, so each dialog repeats it. */
export function SpokenToast() {
  return html`<div class="unseen" aria-live="assertive">${useStore(notice).text}</div>`;
}

export function Toast() {
  const { text } = useStore(notice);
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  // Only a popover can lie above an open dialog.
  useLayoutEffect(() => ref.current?.showPopover?.(), [text]);
  return html`
    <div role="alert">
      ${text && html`<p key=${text} ref=${ref} class="toast" popover="manual">${text}</p>`}
    </div>`;
}
