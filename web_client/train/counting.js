// A short lesson in the Hi-Lo count, and a drill that counts a deck down against the clock.
import { Graded, withSign } from "../coach/advice.js";
import { CountField, wholeNumber } from "../coach/count-field.js";
import { recall, remember } from "../core/storage.js";
import { cardName } from "../core/words.js";
import { Card } from "../ui/card.js";
import { Choice } from "../ui/choices.js";
import { Page } from "../ui/page.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../vendor/preact.js";
import { Next } from "./decision.js";

/** @type {[tag: number, ranks: string, name: string][]} */
const TAGS = [
  [1, "23456", "2 to 6"],
  [0, "789", "7 to 9"],
  [-1, "TJQKA", "Tens and aces"],
];
/** A whole deck always counts to 0, so even the longest drill holds some cards back. */
const LENGTHS = [10, 25, 48];

/** @param {string} card */
const tagOf = ([rank]) => TAGS.find(([, ranks]) => ranks.includes(rank))?.[0] ?? 0;

/** @param {number} length */
function someCards(length) {
  const deck = TAGS.flatMap(([, ranks]) => [...ranks]).flatMap((rank) =>
    [..."SHDC"].map((suit) => rank + suit),
  );
  return Array.from({ length }, () => deck.splice(Math.floor(Math.random() * deck.length), 1)[0]);
}

/** @param {number} ms */
const seconds = (ms) => `${(ms / 1000).toFixed(1)} s`;

export function Counting() {
  return html`<${Page} title="Counting" kind="narrow"><${Lesson} /><${CountDown} /><//>`;
}

function Lesson() {
  return html`
    <section class="panel">
      <h2>The Hi-Lo count</h2>
      <p>
        Tens and aces help you: they make your blackjacks, and tens bust the dealer. Low cards help
        the dealer. One number tracks which kind has gone.
      </p>
      <div class="hi-lo on-felt">
        ${TAGS.map(
          ([tag, ranks, name]) => html`
            <figure>
              <div aria-hidden="true"><${Card} card="${ranks[0]}H" /><${Card} card="${ranks.at(-1)}S" /></div>
              <figcaption><b>${withSign(tag, 0)}</b> ${name}</figcaption>
            </figure>`,
        )}
      </div>
      <ol class="lesson">
        <li><b>Start from 0</b> at each shuffle, and add every card that you see. That is the running count: 5, King, 3, 8 makes +1.</li>
        <li><b>Divide by the decks left</b> for the true count. +6 with three decks left is +2; with half a deck left, it is +12.</li>
        <li><b>A high true count favours you.</b> Counters then bet more, stand on 16 against a 10, and from about +3 take insurance.</li>
      </ol>
      <p class="fine">To try it in a game, open Practice and switch on “Hide the count and quiz me”.</p>
    </section>`;
}

function CountDown() {
  const [length, setLength] = useState(LENGTHS[0]);
  const [cards, setCards] = useState(/** @type {string[] | null} */ (null));
  const [ms, setMs] = useState(/** @type {number | null} */ (null));
  const best = recall("count-down")?.[length];
  function start() {
    setCards(someCards(length));
    setMs(null);
  }
  /** @param {number} length */
  function choose(length) {
    setLength(length);
    setCards(null);
  }
  let step = html`
    <p>Turn the cards as fast as you can keep the count, and then give it.${best && ` Your best is ${seconds(best)}.`}</p>
    <button class="button primary" onClick=${start}>Start</button>`;
  if (cards && ms === null) step = html`<${Turning} cards=${cards} onDone=${setMs} />`;
  if (cards && ms !== null) step = html`<${Answer} cards=${cards} ms=${ms} onAgain=${start} />`;
  return html`
    <section class="panel">
      <h2>Count down a deck</h2>
      <${Choice} label="Cards" options=${LENGTHS.map((each) => [each, `${each} cards`])} value=${length} onChange=${choose} />
      ${step}
    </section>`;
}

/** @param {{cards: string[], onDone: (ms: number) => void}} props */
function Turning({ cards, onDone }) {
  const [began] = useState(() => performance.now());
  const [at, setAt] = useState(0);
  const [ms, setMs] = useState(0);
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    button.current?.focus();
    button.current?.scrollIntoView({ block: "nearest" });
  }, []);
  useEffect(() => {
    const timer = setInterval(() => setMs(performance.now() - began), 100);
    return () => clearInterval(timer);
  }, []);
  const turn = () => (at + 1 < cards.length ? setAt(at + 1) : onDone(performance.now() - began));
  return html`
    <button ref=${button} class="turning on-felt" aria-label="Next card" onClick=${turn}>
      <span>${at + 1} of ${cards.length}</span>
      <${Card} card=${cards[at]} />
      <span role="timer">${seconds(ms)}</span>
      <small>Tap, or press Space, for the next card</small>
    </button>
    <p class="unseen" role="status">${cardName(cards[at])}</p>`;
}

/** @param {{cards: string[], ms: number, onAgain: () => void}} props */
function Answer({ cards, ms, onAgain }) {
  const [text, setText] = useState("");
  const [sent, setSent] = useState(false);
  const [given, setGiven] = useState(/** @type {number | null} */ (null));
  const [best] = useState(recall("count-down")?.[cards.length]);
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  // The form, not a button in it: one press of Space too many must not answer.
  useLayoutEffect(() => form.current?.focus(), []);
  let running = 0;
  const counts = cards.map((card) => {
    running += tagOf(card);
    return running;
  });
  const fastest = !best || ms < best;
  /** @param {Event} event */
  function check(event) {
    event.preventDefault();
    setSent(true);
    setGiven(wholeNumber(text));
    if (wholeNumber(text) === running && fastest) {
      remember("count-down", { ...recall("count-down"), [cards.length]: ms });
    }
  }
  const right = given === running;
  const pace = `${cards.length} cards in ${seconds(ms)}`;
  const note = right
    ? `${pace}. ${fastest ? "Your best yet." : `Your best is ${seconds(best)}.`}`
    : `You said ${withSign(given ?? 0, 0)}, after ${pace}.`;
  return html`
    <div role="status">
      ${given !== null && html`<${Graded} grade=${right ? "right" : "wrong"} title="The count is ${withSign(running, 0)}" note=${note} />`}
    </div>
    ${
      given === null
        ? html`
          <form ref=${form} class="stacked" tabindex="-1" aria-label="Your count" onSubmit=${check}>
            <${CountField} label="Running count" text=${text} wrong=${sent && wholeNumber(text) === null} onChange=${setText} />
            <button class="button primary">Check</button>
          </form>`
        : html`
          <${Next} onClick=${onAgain}>Again<//>
          <ol class="counted" aria-label="The count after each card">
            ${cards.map((card, place) => html`<li><${Card} card=${card} small />${withSign(counts[place], 0)}</li>`)}
          </ol>`
    }`;
}
