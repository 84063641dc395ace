import { href } from "../core/router.js";
import { Icon } from "../ui/icon.js";
import { html } from "../vendor/preact.js";

/**
 * A row that leads on: to a path, or else by `onClick`.
 * @param {object} props
 * @param {string} props.icon
 * @param {string} props.name
 * @param {string} props.note
 * @param {string} [props.path]
 * @param {() => void} [props.onClick]
 * @param {boolean} [props.busy]
 */
export function Way({ icon, name, note, path, onClick, busy }) {
  return html`
    <${path ? "a" : "button"} class="way" href=${path && href(path)} aria-busy=${busy} onClick=${onClick}>
      <span class="emblem"><${Icon} name=${icon} /></span>
      <span class="about"><span>${name}</span> <small>${note}</small></span>
      <${Icon} name="next" />
    <//>`;
}
