import { href } from "../core/router.js";
import { Icon } from "../ui/icon.js";
import { html } from "../vendor/preact.js";

/**
 * A row that leads on: to a path, or else by `onClick`.
 * @param {{icon: string, name: string, note: string, path?: string, onClick?: () => void}} props
 */
export function Way({ icon, name, note, path, onClick }) {
  return html`
    <${path ? "a" : "button"} class="way to-train" href=${path && href(path)} onClick=${onClick}>
      <span class="emblem"><${Icon} name=${icon} /></span>
      <span class="about"><b>${name}</b> <small>${note}</small></span>
      <${Icon} name="next" />
    <//>`;
}
