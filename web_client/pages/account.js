// The parts of my page that change things: my name, my devices and my data.
import { OneField } from "../account/one-field.js";
import { api } from "../core/api.js";
import { go, href } from "../core/router.js";
import { changePlayer } from "../core/session.js";
import { count } from "../core/words.js";
import { CopyField } from "../ui/copy.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { complain, toast } from "../ui/toast.js";
import { html, useState } from "../vendor/preact.js";

/** @import { Me } from "../types.js" */

/** @param {{me: Me}} props */
export function Rename({ me }) {
  /** @param {string} wanted */
  async function rename(wanted) {
    const { name } = await changePlayer("PATCH", "/api/me", { name: wanted });
    toast(`You are now ${name}.`);
  }
  return html`
    <div class="panel"><${OneField} label="Your name" action="Rename" initial=${me.name} submit=${rename} /></div>`;
}

/** @param {{me: Me | null}} props */
export function Devices({ me }) {
  const [issued, setIssued] = useState(
    /** @type {{code: string, seconds: number} | null} */ (null),
  );
  const [entering, setEntering] = useState(false);
  const issue = () => api("POST", "/api/ui/sign-in-code").then(setIssued, complain);
  /** @param {string} code */
  async function signIn(code) {
    const { name } = await changePlayer("POST", "/api/ui/sign-in", { code: code.trim() });
    setEntering(false);
    toast(`Welcome back, ${name}.`);
  }
  return html`
    <section class="panel">
      <h2>Another device</h2>
      <p class="fine">A one-time code brings your name, results and tables to another phone or computer.</p>
      <div class="button-row">
        ${me && html`<button class="button" onClick=${issue}>Get a code</button>`}
        <button class="button" onClick=${() => setEntering(true)}>Enter a code</button>
      </div>
      ${
        issued &&
        html`
          <${Dialog} title="Your sign-in code" kind="code" onClose=${() => setIssued(null)}>
            <p>
              On the other device, open My page and choose “Enter a code”. It works once, for
              the next ${count(Math.round(issued.seconds / 60), "minute")}. Keep it to yourself.
            </p>
            <${CopyField} label="Sign-in code" text=${issued.code} />
          <//>`
      }
      ${
        entering &&
        html`
          <${Dialog} title="Enter a code" kind="code" onClose=${() => setEntering(false)}>
            <p>Get it from My page on the device where you play.</p>
            ${
              me &&
              html`<p>
              This device then stops being <b><bdi>${me.name}</bdi></b>. The two players’ results
              are not merged.
            </p>`
            }
            <${OneField} label="Sign-in code" action="Sign in" submit=${signIn} />
          <//>`
      }
    </section>`;
}

/** @param {{me: Me}} props */
export function MyData({ me }) {
  const [asking, setAsking] = useState(false);
  async function erase() {
    await changePlayer("DELETE", "/api/me");
    go("/");
    toast("Your data has been deleted.");
  }
  return html`
    <section class="panel">
      <h2>Your data</h2>
      <p class="fine">The server keeps your name, your tables and your results. One cookie tells it who you are.</p>
      <div class="button-row">
        <a class="button" download="twenty-one.json" href=${href("/api/ui/my-data")}>Download my data</a>
        <button class="button danger" onClick=${() => setAsking(true)}>Delete my data</button>
      </div>
      ${
        asking &&
        html`
          <${Confirm} title="Delete everything?" action="Delete for good"
            onConfirm=${() => erase().catch(complain)} onClose=${() => setAsking(false)}>
            This removes <bdi>${me.name}</bdi>, with all statistics, solo tables and places on
            the boards. It cannot be undone.
          <//>`
      }
    </section>`;
}
