// The dialogs for tables that need a few choices first.
import { session } from "../core/session.js";
import { settings } from "../core/settings.js";
import { Choice } from "../ui/choices.js";
import { Dialog } from "../ui/dialog.js";
import { html, useState } from "../vendor/preact.js";
import { CasinoOptions, ListedSwitch, optionsOf, RulesChoice } from "./options.js";

/**
 * @typedef {{start: (wish: import("./start.js").Wish) => void, busy: boolean, onClose: () => void}} Props
 */

const SEATS = [1, 2, 3, 4, 5, 6, 7].map((seats) => [seats, String(seats)]);

const useCasinoOptions = () => useState(() => optionsOf(session.value.rules.casino));

/** @param {Props} props */
export function OpenTable({ start, busy, onClose }) {
  const [seats, setSeats] = useState(5);
  const [options, setOptions] = useCasinoOptions();
  return html`
    <${Dialog} title="Open a table" onClose=${onClose}>
      <${Choice} label="Seats" labelled options=${SEATS} value=${seats} onChange=${setSeats} />
      <details>
        <summary>House rules</summary>
        <div class="stacked"><${CasinoOptions} options=${options} onChange=${setOptions} /></div>
      </details>
      <${ListedSwitch} />
      <button class="button primary" aria-busy=${busy}
        onClick=${() => start({ rules: "casino", seats, options })}>Open table</button>
    <//>`;
}

/** @param {Props} props */
export function Practice({ start, busy, onClose }) {
  const { game, difficulty } = settings.value;
  const [rules, setRules] = useState(game === "race" ? difficulty : game);
  const [options, setOptions] = useCasinoOptions();
  const casino = rules === "casino";
  const begin = () => start({ rules, practice: true, options: casino ? options : undefined });
  return html`
    <${Dialog} title="Practice" onClose=${onClose}>
      <p>A coach checks every move as you make it. Nothing is ranked, and your match is left alone.</p>
      <${RulesChoice} value=${rules} onChange=${setRules} />
      ${casino && html`<${CasinoOptions} options=${options} onChange=${setOptions} />`}
      <button class="button primary" aria-busy=${busy} onClick=${begin}>Start practice</button>
    <//>`;
}
