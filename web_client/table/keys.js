import { useLayoutEffect } from "../vendor/preact.js";

/** @type {Record<string, string>} */
export const KEYS = {
  hit: "H",
  stand: "S",
  double: "D",
  split: "P",
  surrender: "R",
  insure: "I",
  decline: "N",
};

/** The key's capital. On a layout with no Latin letters, its place counts. @param {KeyboardEvent} event */
export function letter({ key, code }) {
  return /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
}

/**
 * The table's keys. A key presses its button, so that both always do the same.
 * @param {() => void} openMenu
 */
export function useKeys(openMenu) {
  useLayoutEffect(() => {
    /** What the mouse last pressed. It keeps the focus, but Space is not meant for it. */
    let clicked = /** @type {Element | null} */ (null);
    /** @param {PointerEvent} event */
    function onPointer({ target }) {
      clicked =
        /** @type {Element} */ (target).closest(".table-screen button:not(dialog *)") ?? clicked;
    }
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      if (event.key === "Tab") clicked = null;
      const target = /** @type {HTMLElement} */ (event.target);
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      const deals = event.key === " " || event.key === "Enter";
      // Space and Enter keep their usual meaning on anything that can be pressed now.
      const pressable = target !== clicked && target.closest("a, button:not([aria-disabled=true])");
      if (deals && !event.repeat && pressable) return;
      const shortcut = deals ? "Space" : CSS.escape(letter(event));
      const button = document.querySelector(`.table-screen [aria-keyshortcuts="${shortcut}"]`);
      if (!button && event.key !== "Escape") return;
      event.preventDefault();
      if (event.repeat) return;
      if (button instanceof HTMLElement) button.click();
      else openMenu();
    }
    const listening = new AbortController();
    addEventListener("keydown", onKey, { signal: listening.signal });
    addEventListener("pointerdown", onPointer, { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
