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

/** @param {KeyboardEvent} event */
function letter({ key, code }) {
  // On a layout with no Latin letters, go by where the key is.
  return /^[ -~]$/.test(key) ? key.toUpperCase() : code.replace("Key", "");
}

/**
 * The table's keys. A key presses its button, so that both always do the same.
 * @param {() => void} openMenu
 */
export function useKeys(openMenu) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey(event) {
      const target = /** @type {HTMLElement} */ (event.target);
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (document.querySelector("dialog[open]")) return;
      const deals = event.key === " " || event.key === "Enter";
      // Space and Enter keep their usual meaning on anything that can be pressed now.
      if (deals && !event.repeat && target.closest("a, button:not([aria-disabled=true])")) return;
      const shortcut = deals ? "Space" : CSS.escape(letter(event));
      const button = document.querySelector(`.controls [aria-keyshortcuts="${shortcut}"]`);
      if (!button && event.key !== "Escape") return;
      event.preventDefault();
      if (event.repeat) return;
      if (button instanceof HTMLElement) button.click();
      else openMenu();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}
