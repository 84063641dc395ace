import { Store, useStore } from "../core/store.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";

/** @import { Children } from "../types.js" */

const SHOWN_MS = 5000;
const notice = new Store({ text: /** @type {Children} */ (""), key: 0 });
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

/** A modal dialog hides the page's toast from screen readers, so each dialog repeats it. */
export function SpokenToast() {
  return html`<div class="unseen" aria-live="assertive">${useStore(notice).text}</div>`;
}

export function Toast() {
  const { text, key } = useStore(notice);
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  // Only a popover can lie above an open dialog.
  useLayoutEffect(() => ref.current?.showPopover?.(), [text, key]);
  return html`
    <div role="alert">
      ${text && html`<p key=${key} ref=${ref} class="toast" popover="manual">${text}</p>`}
    </div>`;
}
