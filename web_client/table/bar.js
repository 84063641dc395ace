// The top of the table screen: the menu, the score or the stack, and the company.
import { capital, count, number, signed, tone } from "../core/words.js";
import { Icon } from "../ui/icon.js";
import { html } from "../vendor/preact.js";
import { isShared, mainSeat } from "./seating.js";

/** @import { Seat, View } from "../types.js" */

/** @param {View} view */
export const tableName = (view) => `${capital(view.rules)}${view.practice ? " practice" : ""}`;

/** @param {{name: string, points: number, target: number, side: string}} props */
function Side({ name, points, target, side }) {
  const notches = Array.from(
    { length: target },
    (_, at) => html`<i class=${at < points ? "won" : ""} />`,
  );
  return html`
    <div class="side ${side}-side">
      <bdi>${name}</bdi>
      <span class="track" aria-hidden="true">${notches}</span>
      <b key=${points}>${points}</b>
    </div>`;
}

/** @param {{view: View, seat: Seat}} props */
function Standing({ view, seat }) {
  const { target } = view.terms;
  const { score, chips = 0, net = 0 } = seat;
  const name = view.you ? "You" : `${seat.name}${seat.bot ? " (bot)" : ""}`;
  if (score) {
    return html`
      <div class="score" role="group" aria-label="Score">
        <${Side} side="player" name=${name} points=${score.player} target=${target} />
        <${Side} side="dealer" name="Dealer" points=${score.dealer} target=${target} />
      </div>`;
  }
  return html`
    <p class="stack">
      ${view.you ? html`<i class="chip chip-5" />` : html`<bdi>${name}</bdi>`}
      <b class="held">${number(chips)}</b><span class="unseen"> chips, net </span>
      <span class="net ${tone(net)}">${net ? signed(net) : "even"}</span>
    </p>`;
}

/** @param {{view: View, watchers: number, open: (dialog: string) => void}} props */
export function Bar({ view, watchers, open }) {
  const seat = mainSeat(view);
  const shared = isShared(view);
  /** @param {string} dialog @param {string} icon @param {string} label */
  const button = (dialog, icon, label) => html`
    <button class="icon-button" aria-label=${label} title=${label} onClick=${() => open(dialog)}>
      <${Icon} name=${icon} />
    </button>`;
  const about = [
    tableName(view),
    view.terms.target && `first to ${view.terms.target}`,
    shared && count(view.seats.length, "seat"),
    view.private && "private",
  ];
  return html`
    <header class="bar">
      <div>${button("menu", "menu", "Menu")}</div>
      <div class="standing">
        ${seat && html`<${Standing} view=${view} seat=${seat} />`}
        <div class="caption">
          <h1 tabindex="-1">${about.filter(Boolean).join(" · ")}</h1>
          ${watchers > 0 && html`<span class="watchers"><${Icon} name="eye" />${number(watchers)} watching</span>`}
        </div>
      </div>
      <div>
        ${shared && view.you && button("react", "smile", "React")}
        ${button("invite", "invite", shared ? "Invite" : "Share")}
      </div>
    </header>`;
}
