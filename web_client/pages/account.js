// The parts of my page that change things: my name, my devices and my data.
import { api } from "../core/api.js";
import { go, href } from "../core/router.js";
import { reloadSession } from "../core/session.js";
import { count } from "../core/words.js";
import { CopyField } from "../ui/copy.js";
import { Confirm, Dialog } from "../ui/dialog.js";
import { complain, toast } from "../ui/toast.js";
import { html, useId, useState } from "../vendor/preact.js";

/** @import { Me } from "../types.js" */

/**
 * One field and one button. What was typed stays when it is refused, with the reason under it.
 * @param {{label: string, action: string, initial?: string, submit: (text: string) => Promise<void>}} props
 */
function OneField({ label, action, initial = "", submit }) {
  const [text, setText] = useState(initial);
  const [{ busy, problem }, setState] = useState({ busy: false, problem: "" });
  const id = useId();
  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    if (busy) return;
    setState({ busy: true, problem: "" });
    const problem = await submit(text).then(
      () => "",
      (error) => error.message,
    );
    setState({ busy: false, problem });
  }
  return html`
    <form class="one-field" onSubmit=${send}>
      <label class="label" for=${id}>${label}</label>
      <div class="field-row">
        <input id=${id} class="field" dir="auto" required autocomplete="off" spellcheck=${false} value=${text}
          aria-invalid=${problem !== ""} aria-describedby="${id}-problem"
          onInput=${(/** @type {any} */ event) => setText(event.target.value)} />
        <button class="button" aria-busy=${busy}>${action}</button>
      </div>
      <p id="${id}-problem" class="loss" role="alert">${problem}</p>
    </form>`;
}

/** @param {{me: Me}} props */
export function Rename({ me }) {
  /** @param {string} wanted */
  async function rename(wanted) {
    const { name } = await api("PATCH", "/api/me", { name: wanted });
    await reloadSession();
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
    const { name } = await api("POST", "/api/ui/sign-in", { code: code.trim() });
    await reloadSession();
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
    await api("DELETE", "/api/me");
    await reloadSession();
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
