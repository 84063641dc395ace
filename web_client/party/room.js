// A party race before its start: the way in, who is here, and the host's buttons.
import { NameForm } from "../account/name.js";
import { api } from "../core/api.js";
import { count } from "../core/words.js";
import { Notices } from "../table/message.js";
import { Confirm } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { Name } from "../ui/name.js";
import { useAction } from "../ui/taps.js";
import { html, useState } from "../vendor/preact.js";
import { BotButtons } from "./bots.js";
import { Invitation } from "./invitation.js";
import { RulesInBrief } from "./menu.js";
import { ask } from "./seat.js";
import { entries } from "./standings.js";

/** @import { Visit } from "../table/visit.js" */
/** @import { Entry, PartyView } from "./types.js" */

/** @param {{visit: Visit, view: PartyView, projected: boolean}} props */
export function Room({ visit, view, projected }) {
  const inviting = view.hosting || projected;
  const seated = entries(view).length;
  return html`
    <main class="room on-felt ${inviting ? "inviting" : ""}">
      <section class="way-in">
        ${
          inviting
            ? html`<h2>Join the race</h2><${Invitation} view=${view} />`
            : html`<${Guest} visit=${visit} view=${view} />`
        }
        <${Notices} visit=${visit} />
      </section>
      <section class="company">
        <h2>${seated ? count(seated, "player") : "Nobody yet"}</h2>
        <${Roster} view=${view} />
        ${view.hosting && html`<${HostButtons} visit=${visit} view=${view} />`}
      </section>
      <${RulesInBrief} view=${view} />
    </main>`;
}

/** @param {{visit: Visit, view: PartyView}} props */
function Guest({ visit, view }) {
  const host = view.seats[view.host ?? -1];
  if (view.you) {
    return html`
      <h2>You’re in</h2>
      <p class="awaiting">Waiting for ${host ? html`<${Name} name=${host.name} />` : "the host"} to start the race</p>`;
  }
  if (view.barred) return html`<h2>The host has removed you</h2><p>You can still watch.</p>`;
  if (!view.seats.includes(null)) return html`<h2>This race is full</h2><p>Stay to watch it.</p>`;
  return html`
    <h2>Join the race</h2>
    <${NameForm} action="Join" onNamed=${() => ask(visit, `/api/tables/${view.id}/seat`)} />`;
}

/** @param {{view: PartyView}} props */
function Roster({ view }) {
  const [asked, setAsked] = useState(/** @type {Entry | null} */ (null));
  const [remove] = useAction((/** @type {Entry} */ { index, player }) => {
    setAsked(null);
    return api("DELETE", `/api/tables/${view.id}/seats/${index}?player=${player}`);
  });
  const all = entries(view);
  return html`
    <ul class="roster ${all.length > 12 ? "crowd" : ""}" aria-label="Players">
      ${all.map((entry) => {
        const { index, name, bot, house, mine, wins } = entry;
        const removable = view.hosting && index !== view.host && (house || view.private);
        return html`
          <li key=${entry.player} class=${mine ? "mine" : ""}>
            <span class="who"><${Name} name=${name} bot=${bot && !house} /></span>
            ${index === view.host && html`<span class="host">host</span>`}
            ${wins > 0 && html`<span class="wins"><${Icon} name="trophy" />${wins}<span class="unseen"> won tonight</span></span>`}
            ${
              removable &&
              html`<button aria-label="Remove ${name}" onClick=${() => (house ? remove(entry) : setAsked(entry))}>
                <${Icon} name="close" />
              </button>`
            }
          </li>`;
      })}
    </ul>
    ${
      asked &&
      html`<${Confirm} title=${html`Remove <${Name} name=${asked.name} />?`} action="Remove"
        onConfirm=${() => remove(asked)} onClose=${() => setAsked(null)}>
        They can watch, but cannot join this race or its rematches.
      <//>`
    }`;
}

/** @param {{visit: Visit, view: PartyView}} props */
function HostButtons({ visit, view }) {
  const table = `/api/tables/${view.id}`;
  const enough = entries(view).length > 1;
  const seat = view.seats.lastIndexOf(null);
  const [start, starting] = useAction(() => ask(visit, `${table}/start`));
  const addBot = (/** @type {string} */ level) => ask(visit, `${table}/bots`, { level, seat });
  return html`
    <button class="button gold large" data-focus-home aria-disabled=${!enough} aria-busy=${starting}
      onClick=${start}>
      Start the race${!enough && html` <small>It takes two: invite a friend, or add a bot</small>`}
    </button>
    ${seat >= 0 && html`<${BotButtons} label="Add a house bot" pick=${addBot} />`}`;
}
