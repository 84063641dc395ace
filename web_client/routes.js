// Which screen an address shows. server/twentyone/web/pages.py lists the same addresses.
import { address } from "./core/router.js";
import { session } from "./core/session.js";
import { useStore } from "./core/store.js";
import { Home } from "./home/home.js";
import { TableScreen } from "./table/screen.js";
import { lazyPage } from "./ui/lazy.js";
import { NotFound } from "./ui/page.js";
import { html } from "./vendor/preact.js";

/** @type {Record<string, import("preact").ComponentType<any>>} */
const PAGES = {
  "/watch": lazyPage(async () => (await import("./pages/watch.js")).WatchPage),
  "/leaders": lazyPage(async () => (await import("./pages/leaders.js")).LeadersPage),
  "/me": lazyPage(async () => (await import("./pages/me.js")).MyPage),
  "/help": lazyPage(async () => (await import("./pages/help.js")).HelpPage),
  "/about": lazyPage(async () => (await import("./pages/about.js")).AboutPage),
  "/chart": lazyPage(async () => (await import("./pages/chart.js")).ChartPage),
};
const TrainPage = lazyPage(async () => (await import("./train/index.js")).TrainPage);
const ProfilePage = lazyPage(async () => (await import("./pages/profile.js")).ProfilePage);
const ReviewPage = lazyPage(async () => (await import("./coach/review.js")).ReviewPage);

export function Routes() {
  const { path, query } = useStore(address);
  // A new key starts the screen afresh: no dialog or socket outlives the player that it was for.
  const { changes } = useStore(session);
  const [, id, review] = path.match(/^\/t\/([\w-]+)(\/review)?$/) ?? [];
  if (review) return html`<${ReviewPage} key="${id} ${changes}" tableId=${id} query=${query} />`;
  if (id) return html`<${TableScreen} key="${id} ${changes}" id=${id} />`;
  if (/^\/train(\/|$)/.test(path)) return html`<${TrainPage} key=${changes} query=${query} />`;
  const [, player] = path.match(/^\/players\/([\w-]+)$/) ?? [];
  if (player) return html`<${ProfilePage} key=${player} id=${player} />`;
  if (!path) return html`<${Home} />`;
  return html`<${PAGES[path] ?? NotFound} key=${changes} query=${query} />`;
}
