// Switches and radio groups: native inputs, dressed.
import { html, useId } from "../vendor/preact.js";

/** @param {{label: string, note?: string, on: boolean, onChange: (on: boolean) => void}} props */
export function Switch({ label, note, on, onChange }) {
  const noteId = useId();
  return html`
    <label class="switch">
      <span>${label}${note && html`<small id=${noteId}>${note}</small>`}</span>
      <input type="checkbox" role="switch" aria-label=${label} checked=${on}
        aria-describedby=${note && noteId} onChange=${() => onChange(!on)} />
    </label>`;
}

/**
 * One choice out of a few.
 * @template {string | number} T
 * @param {object} props
 * @param {string} props.label
 * @param {boolean} [props.labelled] Show the label too.
 * @param {string} [props.kind] "segments" in a row, or "tiles" with a note each.
 * @param {[value: T, name: string, note?: string][]} props.options
 * @param {T} props.value
 * @param {(value: T) => void} props.onChange
 */
export function Choice({ label, labelled = false, kind = "segments", options, value, onChange }) {
  const group = useId();
  return html`
    <fieldset class="choice">
      <legend class=${labelled ? "label" : "unseen"}>${label}</legend>
      <div class=${kind}>
        ${options.map(
          ([option, name, note]) => html`
            <label key=${option}>
              <input type="radio" name=${group} checked=${option === value}
                onChange=${() => onChange(option)} />
              <span>${name}</span>
              ${note && html`<small>${note}</small>`}
            </label>`,
        )}
      </div>
    </fieldset>`;
}
