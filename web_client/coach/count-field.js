// A field for a count. Phones' number pads have no minus, so it has a button for each direction.
import { loadStyle } from "../ui/lazy.js";
import { html, useId } from "../vendor/preact.js";

loadStyle(new URL("count-field.css", import.meta.url));

/** A whole number as people type it, such as "+3", "– 3" or "３"; else null. @param {string} text */
export function wholeNumber(text) {
  const plain = text
    .normalize("NFKC")
    .replace(/\s/g, "")
    .replace(/^[−\p{Pd}]/u, "-");
  return /^[+-]?\d{1,3}$/.test(plain) ? Number(plain) : null;
}

/** @param {{label: string, text: string, wrong: boolean, onChange: (text: string) => void}} props */
export function CountField({ label, text, wrong, onChange }) {
  const id = useId();
  /** @param {number} by */
  const step = (by) => () => onChange(String((wholeNumber(text) ?? 0) + by));
  return html`
    <div class="count-field">
      <label class="label" for=${id}>${label}</label>
      <button type="button" class="button" aria-label="${label}: one less" onClick=${step(-1)}>−</button>
      <input id=${id} class="field" inputmode="numeric" autocomplete="off" value=${text}
        aria-invalid=${wrong} aria-describedby="${id}-help"
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => onChange(event.currentTarget.value)} />
      <button type="button" class="button" aria-label="${label}: one more" onClick=${step(1)}>+</button>
      <p id="${id}-help" class="loss" role="alert">${wrong && "Give a whole number, such as 3 or −2."}</p>
    </div>`;
}
