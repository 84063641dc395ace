// The first screen: choose a game, and play.
import { href } from "../core/router.js";
import { refreshSession, session } from "../core/session.js";
import { choose, settings } from "../core/settings.js";
import { useStore } from "../core/store.js";
import { capital, count, ruleLines } from "../core/words.js";
import { Card } from "../ui/card.js";
import { Choice } from "../ui/choices.js";
import { Icon } from "../ui/icon.js";
import { lazyDialog } from "../ui/lazy.js";
import { Page } from "../ui/page.js";
import { html, useEffect, useState } from "../vendor/preact.js";
import { LiveTables, TableList } from "./lobby.js";
import { ListedSwitch } from "./options.js";
import { useStart } from "./start.js";

/** @import { Listing } from "../types.js" */

const GAMES = [
  ["race", "Race to 10"],
  ["classic", "Classic"],
  ["casino", "Casino"],
];
const DIFFICULTIES = [
  ["easy", "Easy", "Normal rules, and the recommended move glows"],
  ["normal", "Normal", "Blackjack scores 2. Dealer stands on soft 17"],
  ["hard", "Hard", "Blackjack scores 1. Dealer hits soft 17. No double after split"],
  ["crazy", "Crazy", "Hard rules, and the dealer wins every tie"],
];
/** @type {Record<string, string>} */
const PITCHES = {
  classic: "The plain game, for play chips.",
  casino: "Every move of a real table, for play chips.",
};

/** @type {Record<string, import("preact").ComponentType<any>>} */
const SETUPS = {
  table: lazyDialog("Open a table", async () => (await import("./setup.js")).OpenTable),
  practice: lazyDialog("Practice", async () => (await import("../train/practice.js")).Practice),
};

/** @param {{game: string, table?: Listing}} props */
function ChipsGame({ game, table }) {
  const terms = useStore(session).rules[game];
  const stack = table
    ? `You have ${count(table.chips ?? 0, "chip")}.`
    : `You start with ${count(terms?.stack ?? 0, "chip")}.`;
  return html`
    <div class="pitch">
      <p><b>${PITCHES[game]}</b> ${terms && stack}</p>
      <ul>${terms && ruleLines(terms).map((line) => html`<li>${line}</li>`)}</ul>
    </div>`;
}

/**
 * @param {{icon: string, name: string, note: string, busy?: boolean, onClick: () => void}} props
 */
function Way({ icon, name, note, busy = false, onClick }) {
  return html`
    <button class="way" aria-busy=${busy} onClick=${onClick}>
      <span class="emblem"><${Icon} name=${icon} /></span>
      <span class="about"><span>${name}</span> <small>${note}</small></span>
      <${Icon} name="next" />
    </button>`;
}

export function Home() {
  const { game, difficulty } = useStore(settings);
  const { me, loaded } = useStore(session);
  const { start, starting, question } = useStart();
  const [setup, setSetup] = useState("");
  useEffect(() => void refreshSession(), []);

  const tables = me?.tables ?? [];
  const usual = tables.filter((table) => table.seats === 1 && table.standard && !table.practice);
  const race = usual.find((table) => table.score && table.round > 0);
  const others = tables.filter((table) => !usual.includes(table));
  const resuming = race && game === "race";
  const rules = game === "race" ? difficulty : game;
  return html`
    <${Page} title="" kind="home">
      <section class="hero on-felt">
        <div class="hero-head">
          <div>
            <h1 tabindex="-1">Twenty-One</h1>
            <p>No sign-up, no ads, and cards you can verify.</p>
          </div>
          <div class="hero-cards" aria-hidden="true"><${Card} card="KH" /><${Card} card="AS" /></div>
        </div>
        <${Choice} label="Game" options=${GAMES} value=${game}
          onChange=${(/** @type {string} */ game) => choose({ game })} />
        ${
          game === "race"
            ? html`<${Choice} label="Difficulty" kind="tiles" options=${DIFFICULTIES} value=${difficulty}
                onChange=${(/** @type {string} */ difficulty) => choose({ difficulty })} />`
            : html`<${ChipsGame} game=${game} table=${usual.find((table) => table.rules === game)} />`
        }
        <div class="button-row">
          <button class="button large ${resuming ? "" : "gold"}" onClick=${() => start({ rules })}
            aria-busy=${starting !== null && !starting.quick}>Play</button>
          ${
            race &&
            html`<a class="button large ${resuming ? "gold" : ""}" href=${href(`/t/${race.id}`)}>
              Continue <small>${capital(race.rules)} · ${race.score?.player}–${race.score?.dealer}</small>
            </a>`
          }
        </div>
        <div class="button-row links">
          <a class="button quiet" href=${href("/help")}><${Icon} name="book" />How to play</a>
          <a class="button quiet" href=${href(`/chart?rules=${rules}`)}>
            <${Icon} name="grid" />Strategy chart
          </a>
        </div>
      </section>
      <div class="stacked">
        <section class="panel">
          <h2>More ways to play</h2>
          <div>
            <${Way} icon="bolt" name="Quick join" note="Take a seat at a casino table with others"
              busy=${starting?.quick} onClick=${() => start({ rules: "casino", quick: true })} />
            <${Way} icon="people" name="Open a table" note="Up to seven seats, by link or QR code"
              onClick=${() => setSetup("table")} />
            <${Way} icon="target" name="Practice" note="Any rules, with a coach at your side"
              onClick=${() => setSetup("practice")} />
          </div>
          <${ListedSwitch} />
        </section>
        ${
          others.length > 0 &&
          html`<section class="panel"><h2>Your tables</h2><${TableList} tables=${others} /></section>`
        }
        <section class="panel"><h2>Playing now</h2><${LiveTables} most=${4} /></section>
      </div>
      ${
        setup &&
        loaded &&
        html`<${SETUPS[setup]} start=${start} busy=${starting !== null}
        onClose=${() => setSetup("")} />`
      }
      ${question}
    <//>`;
}
