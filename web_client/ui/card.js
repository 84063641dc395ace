// A playing card. It is as wide as the CSS variable --card.
import { cardName } from "../core/words.js";
import { html } from "../vendor/preact.js";

/** Each is drawn in a box from -10 to 10. @type {Record<string, string>} */
const SUITS = {
  S: "M0-10C2.5-5.5 9-2.5 9 2.6a4.2 4.2 0 0 1-8 1.9C1.1 7.2 1.9 8.8 3.4 10h-6.8C-1.9 8.8-1.1 7.2-1 4.5a4.2 4.2 0 0 1-8-1.9C-9-2.5-2.5-5.5 0-10Z",
  H: "M0 9.6C-2.5 5-9.4 1-9.4-4.3a4.8 4.8 0 0 1 9.4-1.3 4.8 4.8 0 0 1 9.4 1.3C9.4 1 2.5 5 0 9.6Z",
  D: "M0-10Q3.4-4.4 8 0 3.4 4.4 0 10-3.4 4.4-8 0-3.4-4.4 0-10Z",
  C: "M-2.3-1.6a4.5 4.5 0 1 1 4.6 0A4.5 4.5 0 1 1 .9 3.6C1 6.8 1.8 8.7 3.4 10h-6.8C-1.8 8.7-1 6.8-.9 3.6A4.5 4.5 0 1 1-2.3-1.6Z",
};

/** @param {number[]} rows */
const sides = (...rows) => rows.flatMap((y) => [-1, 1].map((x) => [x, y]));
/** @param {number[]} rows */
const middle = (...rows) => rows.map((y) => [0, y]);

/** Where the pips go, from -1 to 1 across and down. @type {Record<string, number[][]>} */
const PIPS = {
  2: middle(-1, 1),
  3: middle(-1, 0, 1),
  4: sides(-1, 1),
  5: [...sides(-1, 1), ...middle(0)],
  6: sides(-1, 0, 1),
  7: [...sides(-1, 0, 1), ...middle(-0.5)],
  8: [...sides(-1, 0, 1), ...middle(-0.5, 0.5)],
  9: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(0)],
  T: [...sides(-1, -1 / 3, 1 / 3, 1), ...middle(-2 / 3, 2 / 3)],
};

/** @param {string} card */
const courtArt = (card) => new URL(`../art/courts/${card}.svg`, import.meta.url).href;

/** Fetches the court art behind the first screen, so that it is there for the first deal. */
export function preloadCourts() {
  for (const rank of "JQK") {
    for (const suit of Object.keys(SUITS)) {
      Object.assign(new Image(), { fetchPriority: "low", src: courtArt(rank + suit) });
    }
  }
}

/** @param {string} suit @param {number} x @param {number} y @param {number} size */
function pip(suit, x, y, size) {
  const scale = size / 20;
  const place = `translate(${x} ${y}) scale(${scale} ${y > 0 ? -scale : scale})`;
  return html`<path d=${SUITS[suit]} transform=${place} />`;
}

/** @param {string} card */
function centre(card) {
  const [rank, suit] = card;
  if (rank === "A") return pip(suit, 0, 0, 46);
  if (rank in PIPS) return PIPS[rank].map(([x, y]) => pip(suit, x * 13, y * 39, 17.5));
  return html`
    <image href=${courtArt(card)} x="-34" y="-53.8" width="68" height="107.6" />
    <path class="notch" d="M-35-55h12v41h-12ZM35 55H23V14h12Z" />
    <path class="frame" d="M-23-53.8H34V14H23V53.8H-34V-14H-23Z" />`;
}

/** Both ways of drawing a card; CSS shows the one that suits its size. @param {string} card */
function face(card) {
  const [rank, suit] = card;
  /** @param {number} x @param {number} y @param {number} size @param {number} tenWidth */
  const label = (x, y, size, tenWidth) => html`
    <text x=${x} y=${y} font-size=${size} textLength=${rank === "T" ? tenWidth : undefined}
      lengthAdjust="spacingAndGlyphs">${rank === "T" ? "10" : rank}</text>`;
  const index = () => html`${label(-34.5, -42, 28, 24)}${pip(suit, -35, -27, 17)}`;
  return html`
    <g class="full">${centre(card)}<g>${index()}</g><g transform="rotate(180)">${index()}</g></g>
    <g class="brief">
      ${label(-24, -19, 52, 43)}
      <path d=${SUITS[suit]} transform="translate(-24 12) scale(1.9)" />
      <path d=${SUITS[suit]} transform="translate(29 47) scale(1.6)" />
    </g>`;
}

/**
 * @param {object} props
 * @param {string | null} props.card Such as "TS"; null is face down.
 * @param {boolean} [props.small] Only a large index, for cards under about 45 px wide.
 */
export function Card({ card, small = false }) {
  const colour = card && "HD".includes(card[1]) ? "red" : "black";
  return html`
    <span class="card ${card ? "up" : "down"} ${small ? "small" : ""}" role="img"
      aria-label=${cardName(card)}>
      <span class="card-back"></span>
      ${
        card &&
        html`<svg class="card-face ${colour}" viewBox="-50 -70 100 140" aria-hidden="true">
          ${face(card)}
        </svg>`
      }
    </span>`;
}
