// The table screen: puts the bar, the felt, the controls and the dialogs together.
import { api, insist } from "../core/api.js";
import { ensurePlayer } from "../core/session.js";
import { useStore } from "../core/store.js";
import { arrivedByStarting } from "../home/start.js";
import { Icon } from "../ui/icon.js";
import { lazyDialog } from "../ui/lazy.js";
import { Away, Loading, NotFound, Page, useTitle } from "../ui/page.js";
import { complain } from "../ui/toast.js";
import { html, useEffect, useLayoutEffect, useMemo, useRef, useState } from "../vendor/preact.js";
import { Bar, tableName } from "./bar.js";
import { useBet } from "./betting.js";
import { Controls, WatcherControls } from "./controls.js";
import { Felt } from "./felt.js";
import { useKeys } from "./keys.js";
import { Menu } from "./menu.js";
import { ReactionPicker } from "./reactions.js";
import { Results } from "./results.js";
import { awaitsMe } from "./seating.js";
import { Visit } from "./visit.js";

/** @import { Frame } from "./frames.js" */

/** Time to read the last hand before the results cover it. */
const RESULTS_AFTER_MS = 1200;

/** @type {Record<string, import("preact").ComponentType<any>>} */
const DIALOGS = {
  menu: Menu,
  invite: lazyDialog("Invite", async () => (await import("./invite.js")).Invite),
  host: lazyDialog("Host", async () => (await import("./host.js")).HostControls),
  react: ReactionPicker,
  results: Results,
};

/** @param {{id: string}} props */
export function TableScreen({ id }) {
  const arrival = useMemo(() => arrivedByStarting(id), []);
  const visit = useMemo(() => new Visit(id, arrival !== null), []);
  useLayoutEffect(() => () => visit.close(), []);
  const { status } = useStore(visit.link.state);
  const { frame } = useStore(visit.director.state);
  if (status === "missing") {
    const why = "It has expired or was replaced, or the link is not whole.";
    return html`<${NotFound} title="No such table">${why}<//>`;
  }
  if (status === "refused") {
    return html`<${NotFound} title="Signed out">This device is no longer signed in.<//>`;
  }
  if (frame)
    return html`<${Table} visit=${visit} frame=${frame} inviting=${(arrival?.seats ?? 1) > 1} />`;
  if (status === "down") return html`<${Page} title="Table" kind="narrow"><${Away} /><//>`;
  return html`<main class="splash"><h1 tabindex="-1">Twenty-One</h1><${Loading} /></main>`;
}

/** @param {{visit: Visit, frame: Frame, inviting: boolean}} props */
function Table({ visit, frame, inviting }) {
  const { view } = frame;
  const { status, storeUp, watchers, pending } = useStore(visit.link.state);
  const { told, justPressed } = useStore(visit.state);
  const [dialog, setDialog] = useState(inviting ? "invite" : "");
  const [sitting, setSitting] = useState(false);
  const bet = useBet(view);

  /** @param {string} name */
  function open(name) {
    visit.director.skip();
    setDialog(name);
  }
  async function sit() {
    if (sitting) return;
    setSitting(true);
    try {
      await insist(
        async () => {
          await ensurePlayer();
          await api("POST", `/api/tables/${visit.id}/seat`);
        },
        () => visit.open,
      );
      if (visit.open) visit.link.reconnect();
    } catch (error) {
      complain(error);
    }
    setSitting(false);
  }

  useKeys(() => open("menu"));
  useTitle(awaitsMe(view) ? "● Your turn" : tableName(view));
  const resultsSeen = useRef(false);
  resultsSeen.current ||= dialog === "results";
  useEffect(() => {
    if (!view.summary || resultsSeen.current || dialog) return;
    const timer = setTimeout(setDialog, RESULTS_AFTER_MS, "results");
    return () => clearTimeout(timer);
  }, [view.phase, dialog]);

  const showResults = () => open("results");
  const trouble =
    (status !== "up" && "Connection lost. Reconnecting…") ||
    (!storeUp && "The server cannot save moves. Waiting for it…");
  const ready = !frame.ms && !pending && !justPressed;
  return html`
    <div class="table-screen" data-phase=${view.phase} data-ready=${ready}>
      <${Bar} view=${view} watchers=${watchers} open=${open} />
      <main>
        <${Felt} visit=${visit} frame=${frame} planned=${bet.amount}
          onFreeSeat=${view.you ? () => open("invite") : sit} />
        ${
          view.you
            ? html`<${Controls} ...${{ visit, view, bet, showResults }} />`
            : html`<${WatcherControls} onSit=${sit} ...${{ view, sitting, showResults }} />`
        }
        <div class="trouble" role="status">
          ${trouble && html`<p><${Icon} name="offline" />${trouble}</p>`}
        </div>
        <div class="unseen" role="log" aria-live="polite" aria-label="Play by play">
          ${told.map(({ key, text }) => html`<p key=${key}>${text}</p>`)}
        </div>
      </main>
      ${
        dialog &&
        (dialog !== "results" || view.summary) &&
        html`<${DIALOGS[dialog]} view=${view} open=${open} onClose=${() => setDialog("")}
          onReact=${(/** @type {string} */ name) => visit.link.react(name)} />`
      }
    </div>`;
}
