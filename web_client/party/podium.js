// The end of a race: the places, why they are so, and what to do next.
import { href } from "../core/router.js";
import { count, signed, tone } from "../core/words.js";
import { Notices } from "../table/message.js";
import { Icon } from "../ui/icon.js";
import { html, useLayoutEffect, useRef } from "../vendor/preact.js";
import { Decider } from "./decider.js";
import { ordinal, points, standings } from "./standings.js";
import { RESULTS, who } from "./words.js";

/** @import { Visit } from "../table/visit.js" */
/** @import { Children } from "../types.js" */
/** @import { Rematch } from "./rematch.js" */
/** @import { Entry, PartyView } from "./types.js" */

/** @param {Entry[]} field @returns {Children} */
function headline(field) {
  const first = field.filter(({ place }) => place === 1);
  if (first[0].result === "forfeit") return "Everybody left";
  if (first.length === field.length) return "A dead heat";
  if (first.length > 1) {
    return first.some(({ mine }) => mine)
      ? "You share first place!"
      : `${first.length} share first place`;
  }
  return first[0].mine ? "You win!" : [who(first[0]), " wins"];
}

/**
 * Why one is placed above the other, or level.
 * @param {Entry} higher @param {Entry} lower @param {boolean} alone Whether they are the whole field.
 * @returns {Children}
 */
function reason(higher, lower, alone) {
  const { result } = lower;
  if (higher.result !== result) {
    return result === "forfeit"
      ? [who(lower), " left the race, and so places behind everybody who finished."]
      : [who(higher), " beat the dealer and ", who(lower, "you"), " did not."];
  }
  const [one, other] = lower.mine ? [lower, higher] : [higher, lower];
  const pair = one.mine && alone ? "You" : [who(one), " and ", who(other)];
  const both = [pair, ` both ${RESULTS[result ?? "lost"][1]}`];
  const [less, more] = [points(higher.given_up), points(lower.given_up)];
  if (higher.place === lower.place) return [both, ` and gave up ${less}, so it is a tie.`];
  const whose = lower.mine ? "your" : [who(lower), "’s"];
  return [both, "; ", who(higher, "you"), ` gave up ${less} to `, whose, ` ${more}.`];
}

/** @param {{rating: Entry["rating"]}} props */
function RatingChange({ rating }) {
  if (typeof rating?.after !== "number") return null;
  const change = rating.after - rating.before;
  return html`
    <p class="rating-change">
      Your rating <b>${rating.after}</b> <span class=${tone(change)}>${change ? signed(change) : "unchanged"}</span>
    </p>`;
}

/** @param {{field: Entry[]}} props */
function Places({ field }) {
  const evening =
    field.reduce((sum, { wins }) => sum + wins, 0) >
    field.filter(({ place }) => place === 1).length;
  return html`
    <ol class="places" aria-label="Places" style=${{ "--rows": Math.ceil(field.length / 2) }}>
      ${field.map(
        (entry) => html`
          <li class=${entry.mine ? "mine" : ""}>
            <b class="place">${entry.place}</b>
            <span class="who">${who(entry)}</span>
            ${
              evening &&
              entry.wins > 0 &&
              html`<span class="wins" title="${count(entry.wins, "win")} tonight">
                <${Icon} name="trophy" />${entry.wins}<span class="unseen"> won tonight</span>
              </span>`
            }
            <span class="outcome ${entry.result}">${RESULTS[entry.result ?? "lost"][0]} ${entry.score.player}–${entry.score.dealer}</span>
            <span class="given-up"><span class="unseen">Gave up </span>${points(entry.given_up)}</span>
          </li>`,
      )}
    </ol>`;
}

/** @param {{visit: Visit, view: PartyView, rematch: Rematch}} props */
export function Podium({ visit, view, rematch }) {
  const field = standings(view);
  const own = field.find(({ mine }) => mine);
  const [higher, second] = field;
  const lower = own && own !== higher ? own : second;
  const settled = higher.place < lower.place && lower.result !== "forfeit";
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  const review = href(`/t/${view.id}/review${own ? `?player=${own.player}` : ""}`);
  return html`
    <main class="finish on-felt ${field.length > 12 ? "crowd" : ""}">
      <section class="winners">
        <h2 ref=${heading} tabindex="-1">${headline(field)}</h2>
        <div class="podium" aria-hidden="true">
          ${field.slice(0, 3).map(
            (entry) => html`
              <p data-place=${entry.place}>
                <span class="who">${who(entry)}</span><b>${ordinal(entry.place)}</b>
              </p>`,
          )}
        </div>
        <p class="why">
          ${own && own.place > 3 && `You came ${ordinal(own.place)} of ${field.length}. `}${reason(higher, lower, field.length === 2)}
        </p>
        <${RatingChange} rating=${own?.rating} />
        <div class="button-row">
          ${
            rematch.label &&
            html`<button class="button gold whole" aria-busy=${rematch.busy} onClick=${rematch.run}>${rematch.label}</button>`
          }
          ${view.kind === "duel" && own && html`<a class="button" href=${href("/duel")}>New duel</a>`}
          <a class="button" href=${review}><${Icon} name="trend" />${own ? "My review" : "Reviews"}</a>
          <a class="button" href="${review}#verify"><${Icon} name="shield" />Verify</a>
        </div>
        ${own && !rematch.label && html`<p class="fine">Stay here: if the host calls a rematch, you come along.</p>`}
        <p class="unseen" role="status">${own && view.next ? "A rematch has been called." : ""}</p>
        <${Notices} visit=${visit} />
        ${settled && html`<${Decider} id=${view.id} higher=${higher} lower=${lower} />`}
      </section>
      <section>
        <p class="field-key" aria-hidden="true">Result against the dealer · chance given up</p>
        <${Places} field=${field} />
      </section>
    </main>`;
}
