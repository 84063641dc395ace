/**
 * Keyboard focus is never lost: when the focused element leaves the page, focus goes to the open
 * dialog's title, the element marked `data-focus-home`, or the page's heading.
 * @param {HTMLElement} app
 */
export function keepFocus(app) {
  /** @type {Node | null} */
  let focused = null;
  app.addEventListener("focusin", (event) => {
    focused = /** @type {Node} */ (event.target);
  });
  new MutationObserver(() => {
    if (!focused || focused.isConnected || document.activeElement !== document.body) return;
    const home =
      app.querySelector("dialog[open] h2") ??
      app.querySelector("[data-focus-home]") ??
      app.querySelector("h1");
    if (home instanceof HTMLElement) home.focus({ preventScroll: true });
  }).observe(app, { childList: true, subtree: true });
}
