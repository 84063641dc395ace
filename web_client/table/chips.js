import { html } from "../vendor/preact.js";

export const CHIPS = [1, 5, 25, 100, 500];
const TALLEST_STACK = 6;

/** An amount as a pile of chips, largest at the bottom. @param {{amount: number}} props */
export function ChipStack({ amount }) {
  const pile = [];
  let left = amount;
  for (const chip of CHIPS.toReversed()) {
    for (; left >= chip && pile.length < TALLEST_STACK; left -= chip) pile.push(chip);
  }
  return html`
    <span class="chip-stack" aria-hidden="true">
      ${pile.map((chip, level) => html`<i class="chip chip-${chip}" style=${{ "--level": level }} />`)}
    </span>`;
}
