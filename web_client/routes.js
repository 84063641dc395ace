// Which screen an address shows. server/twentyone/web/pages.py lists the same addresses.
import { address } from "./core/router.js";
import { useStore } from "./core/store.js";
import { Home } from "./home/home.js";
import { TableScreen } from "./table/screen.js";
import { lazyPage } from "./ui/lazy.js";
import { NotFound } from "./ui/page.js";
import { html } from "./vendor/preact.js";

/** @type {Record<string, import("preact").ComponentType<any>>} */
const PAGES = {
  "": Home,
  "/watch": lazyPage(async () => (await import("./pages/watch.js")).WatchPage),
  "/leaders": lazyPage(async () => (await import("./pages/leaders.js")).LeadersPage),
  "/me": lazyPage(async () => (await import("./pages/me.js")).MyPage),
  "/help": lazyPage(async () => (await import("./pages/help.js")).HelpPage),
  "/chart": lazyPage(async () => (await import("./pages/chart.js")).ChartPage),
};
const ReviewPage = lazyPage(async () => (await import("./coach/review.js")).ReviewPage);

export function Routes() {
  const { path, query } = useStore(address);
  const [, id, review] = path.match(/^\/t\/([\w-]+)(\/review)?$/) ?? [];
  if (review) return html`<${ReviewPage} key=${id} tableId=${id} query=${query} />`;
  if (id) return html`<${TableScreen} key=${id} id=${id} />`;
  return html`<${PAGES[path] ?? NotFound} query=${query} />`;
}
