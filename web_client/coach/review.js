import { href } from "../core/router.js";
import { Page } from "../ui/page.js";
import { html } from "../vendor/preact.js";

/** @param {{tableId: string, query: URLSearchParams}} props */
export function ReviewPage({ tableId }) {
  return html`
    <${Page} title="Review">
      <a class="button" href=${href(`/t/${tableId}`)}>Back to the table</a>
    <//>`;
}
