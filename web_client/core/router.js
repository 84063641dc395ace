import { cleanPath, cleanQuery } from "./links.js";
import { Store } from "./store.js";

/** The path prefix that the game is served under: "" or like "/games/21". */
export const ROOT = document.documentElement.dataset.root ?? "";

function read() {
  const path = cleanPath(location.pathname.slice(ROOT.length));
  const query = cleanQuery(location.search);
  // The address bar is where people copy the link from.
  const search = String(query) && `?${query}`;
  const clean = Object.assign(new URL(location.href), { pathname: ROOT + (path || "/"), search });
  if (clean.href !== location.href) history.replaceState(null, "", clean);
  return { path, query };
}

export const address = new Store(read());

/** @param {string} path As the game knows it, such as "/t/abc". */
export const href = (path) => ROOT + path;

/** @param {string} path @param {{replace?: boolean}} [how] */
export function go(path, { replace = false } = {}) {
  const here = href(path) === location.pathname + location.search;
  if (replace || here) history.replaceState(null, "", href(path));
  else history.pushState(null, "", href(path));
  const before = address.value.path;
  address.update(read());
  if (address.value.path !== before) scrollTo(0, 0);
}

addEventListener("popstate", () => address.update(read()));

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  if (!link || link.target || link.hasAttribute("download") || event.defaultPrevented) return;
  if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  if (link.origin !== location.origin || !link.pathname.startsWith(`${ROOT}/`)) return;
  event.preventDefault();
  go(link.pathname.slice(ROOT.length) + link.search + link.hash);
});
