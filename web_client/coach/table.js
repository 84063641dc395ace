// The coach at the table: "Why?" on Easy and, in practice, corrections, the chart and the count.
import { recall, remember } from "../core/storage.js";
import { useApi } from "../core/use-api.js";
import { capital } from "../core/words.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { lazy } from "../ui/lazy.js";
import { Loading } from "../ui/page.js";
import { html, render, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { GRADES, Mark, Moves, Verdict, withSign } from "./advice.js";

/** @import { View } from "../types.js" */
/** @import { Judged } from "./types.js" */

const StrategyChart = lazy(async () => (await import("../pages/strategy-chart.js")).StrategyChart);

/** The coach's first answer waits for its process to start. */
const PATIENCE = { timeout: 30_000 };

/** @param {string} question @param {View} view */
const about = (question, view) => `/api/ui/tables/${view.id}/${question}?turn=${view.you?.turn}`;

/**
 * A dialog that is put beside the table, because within it it would take on the felt's colours.
 * @param {Parameters<typeof Dialog>[0]} props
 */
function OffFelt(props) {
  const [place] = useState(() => document.body.appendChild(document.createElement("div")));
  useLayoutEffect(() => render(html`<${Dialog} ...${props} />`, place));
  useLayoutEffect(
    () => () => {
      render(null, place);
      place.remove();
    },
    [],
  );
  return null;
}

/** @param {{view: View, busy: boolean}} props */
export function TableCoach({ view, busy }) {
  return html`
    <div class="table-coach ${view.practice ? "practice" : ""}">
      <${Why} view=${view} busy=${busy} />
      ${view.practice && html`<${Practice} view=${view} busy=${busy} />`}
    </div>`;
}

/** @param {{view: View, busy: boolean}} props */
function Why({ view, busy }) {
  const [askedAt, setAskedAt] = useState(/** @type {number | undefined} */ (0));
  const deciding = !busy && view.phase === "playing";
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    /** @param {KeyboardEvent} event */
    function onKey({ key, ctrlKey, metaKey, altKey }) {
      const plain = !(ctrlKey || metaKey || altKey || document.querySelector("dialog[open]"));
      if (plain && key.toUpperCase() === "W") button.current?.click();
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return html`
    <button ref=${button} class="button" aria-disabled=${!deciding} aria-keyshortcuts="W"
      onClick=${() => deciding && setAskedAt(view.you?.turn)}>${view.terms.hint ? "Why?" : "Hint"}</button>
    ${deciding && askedAt === view.you?.turn && html`<${Explanation} view=${view} onClose=${() => setAskedAt(0)} />`}`;
}

/** @param {{view: View, onClose: () => void}} props */
function Explanation({ view, onClose }) {
  const { data, error } = useApi(about("advice", view), PATIENCE);
  const hint = view.you?.hint;
  return html`
    <${OffFelt} title=${hint ? `Why ${hint}?` : "What each move is worth"} onClose=${onClose}>
      ${data ? html`<${Moves} advice=${data} />` : html`<${Loading} error=${error} />`}
    <//>`;
}

/** @param {{view: View, busy: boolean}} props */
function Practice({ view, busy }) {
  const { data } = useApi(about("correction", view), PATIENCE);
  const [dialog, setDialog] = useState("");
  const [counting, setCounting] = useState(recall("counting") === true);
  // The count must not run ahead of cards that are still on their way.
  const count = useRef(/** @type {{running: number, true: number} | null} */ (null));
  if (data && !busy) count.current = data.count;
  /** @type {Judged | null} */
  const last = data?.last ?? null;
  const close = () => setDialog("");
  function toggleCount() {
    remember("counting", !counting);
    setCounting(!counting);
  }
  const grade = last && GRADES[last.grade];
  const better = last && last.grade !== "best" ? `Better: ${last.best}` : capital(last?.move ?? "");
  return html`
    <button class="button correction" aria-disabled=${!last} onClick=${() => last && setDialog("last")}>
      ${last && html`<${Mark} grade=${last.grade} />`}
      <span><b>${grade?.name ?? "Coach"}</b> <small>${last ? better : "Grades each move"}</small></span>
    </button>
    <p class="unseen" role="status">${grade && `${grade.name}. ${better}.`}</p>
    <button class="button count" aria-pressed=${counting} onClick=${toggleCount}>
      ${
        counting && count.current
          ? html`<span><b>Count ${withSign(count.current.running, 0)}</b> <small>True ${withSign(count.current.true, 1)}</small></span>`
          : "Count"
      }
    </button>
    <button class="button square" aria-label="Chart" onClick=${() => setDialog("chart")}>
      <${Icon} name="grid" />
    </button>
    ${
      dialog === "chart" &&
      html`<${OffFelt} title="Strategy chart" kind="wide" onClose=${close}>
        <${StrategyChart} rules=${view.rules} options=${view.terms} />
      <//>`
    }
    ${
      dialog === "last" &&
      last &&
      html`<${OffFelt} title=${last.hand} onClose=${close}>
        <${Verdict} judged=${last} /><${Moves} advice=${last} played=${last.move} />
      <//>`
    }`;
}
