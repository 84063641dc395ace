// The table's dialogs, which load together.
import { html } from "../vendor/preact.js";
import { HostControls } from "./host.js";
import { Invite } from "./invite.js";
import { Menu } from "./menu.js";
import { ReactionPicker } from "./reactions.js";
import { Results } from "./results.js";
import { isHost } from "./seating.js";

/** @import { View } from "../types.js" */
/** @import { Visit } from "./visit.js" */

/** @param {{name: string, visit: Visit, view: View, open: (name: string) => void, onClose: () => void}} props */
export function Dialogs({ name, visit, view, open, onClose }) {
  const dialog = {
    menu: Menu,
    invite: Invite,
    host: isHost(view) ? HostControls : Menu,
    react: ReactionPicker,
    results: view.summary && Results,
  }[name];
  const onReact = (/** @type {string} */ reaction) => visit.link.react(reaction);
  return dialog && html`<${dialog} ...${{ view, open, onClose, onReact }} />`;
}
