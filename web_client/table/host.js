// What the host of a shared table can change.
import { api } from "../core/api.js";
import { Choice } from "../ui/choices.js";
import { Dialog } from "../ui/dialog.js";
import { Icon } from "../ui/icon.js";
import { complain } from "../ui/toast.js";
import { html } from "../vendor/preact.js";

/** @import { View } from "../types.js" */

const CLOCK_SECONDS = [20, 45, 120];

/** @param {{view: View}} props */
export function AddBot({ view }) {
  const full = !view.seats.includes(null);
  const add = () => full || api("POST", `/api/tables/${view.id}/bots`).catch(complain);
  return html`
    <button class="button" aria-disabled=${full} onClick=${add}>
      <${Icon} name="hit" />${full ? "Every seat is taken" : "Add a house bot"}
    </button>`;
}

/** @param {{view: View, label: string, clock: "bet_seconds" | "turn_seconds"}} props */
function ClockChoice({ view, label, clock }) {
  const now = view.clocks?.[clock] ?? 0;
  const lengths = [...new Set([now, ...CLOCK_SECONDS])].filter(Boolean).sort((a, b) => a - b);
  const options = [...lengths.map((seconds) => [seconds, `${seconds} s`]), [0, "Off"]];
  /** @param {number} seconds */
  const set = (seconds) =>
    api("PATCH", `/api/tables/${view.id}`, { [clock]: seconds }).catch(complain);
  return html`<${Choice} labelled label=${label} options=${options} value=${now} onChange=${set} />`;
}

/** @param {{view: View, onClose: () => void}} props */
export function HostControls({ view, onClose }) {
  /** @param {number} index */
  const remove = (index) => api("DELETE", `/api/tables/${view.id}/seats/${index}`).catch(complain);
  const seats = view.seats.map((seat, index) => {
    if (!seat) return null;
    const removable = index !== view.you?.seat && !seat.leaving && (seat.house || view.private);
    return html`
      <li key=${index}>
        <bdi>${seat.name}</bdi>
        ${seat.bot && html`<span class="bot">bot</span>`}
        ${seat.leaving && html`<small>leaves after this round</small>`}
        ${
          removable &&
          html`<button class="button quiet" aria-label="Remove ${seat.name}" onClick=${() => remove(index)}>Remove</button>`
        }
      </li>`;
  });
  return html`
    <${Dialog} title="Seats and clocks" onClose=${onClose}>
      <ul class="rows">${seats}</ul>
      <${AddBot} view=${view} />
      ${
        view.private
          ? html`
            <${ClockChoice} view=${view} label="Time to bet" clock="bet_seconds" />
            <${ClockChoice} view=${view} label="Time to decide" clock="turn_seconds" />`
          : html`<p class="fine">To change the clocks or remove a player, switch off “List my table” in the menu.</p>`
      }
    <//>`;
}
