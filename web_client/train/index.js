// The screens under /train.
import { address } from "../core/router.js";
import { session } from "../core/session.js";
import { useStore } from "../core/store.js";
import { loadStyle } from "../ui/lazy.js";
import { Loading, NotFound, Page } from "../ui/page.js";
import { html } from "../vendor/preact.js";
import { Counting } from "./counting.js";
import { DailyFive } from "./daily.js";
import { Drills } from "./drills.js";
import { Hub } from "./hub.js";
import { Puzzles } from "./puzzles.js";

loadStyle(new URL("train.css", import.meta.url));

/** @type {Record<string, import("preact").ComponentType<any>>} */
const SCREENS = {
  "/train": Hub,
  "/train/daily": DailyFive,
  "/train/drill": Drills,
  "/train/puzzles": Puzzles,
  "/train/count": Counting,
};

/** @param {{query: URLSearchParams}} props */
export function TrainPage({ query }) {
  const { path } = useStore(address);
  if (!useStore(session).loaded)
    return html`<${Page} title="Train" kind="narrow"><${Loading} /><//>`;
  return html`<${SCREENS[path] ?? NotFound} query=${query} />`;
}
