import { refreshSession } from "./core/session.js";
import { Routes } from "./routes.js";
import { preloadCourts } from "./ui/card.js";
import { keepFocus } from "./ui/focus.js";
import { guardDoubleTaps } from "./ui/taps.js";
import { Toast } from "./ui/toast.js";
import { keepTextLive } from "./ui/translation.js";
import { html, render } from "./vendor/preact.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));
app.replaceChildren();
render(html`<${Routes} /><${Toast} />`, app);
keepFocus(app);
guardDoubleTaps();
keepTextLive();
refreshSession().then(preloadCourts);
