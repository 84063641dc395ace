// Code and styles that the first screen does not need.
import { html, useEffect, useState } from "../vendor/preact.js";
import { Dialog } from "./dialog.js";
import { Loading, Page } from "./page.js";

/** @typedef {import("preact").ComponentType<any>} Component */

/**
 * A component that is fetched when it is first shown.
 * @param {() => Promise<Component>} load
 * @param {(content: import("../types.js").Children, props: any) => any} [around] Wraps the waiting
 *   states.
 * @returns {Component}
 */
export function lazy(load, around = (content) => content) {
  /** @type {Component | undefined} */
  let loaded;
  return (props) => {
    const [failed, setFailed] = useState(/** @type {boolean | null} */ (null));
    useEffect(() => {
      load().then(
        (component) => {
          loaded = component;
          setFailed(false);
        },
        () => setFailed(true),
      );
    }, []);
    if (loaded) return html`<${loaded} ...${props} />`;
    if (!failed) return around(html`<${Loading} />`, props);
    // Browsers remember a failed import, and a new release has new addresses: a reload mends both.
    return around(
      html`
      <p class="notice" role="status">
        This did not load.
        <button class="button" onClick=${() => location.reload()}>Reload</button>
      </p>`,
      props,
    );
  };
}

/** @param {() => Promise<Component>} load */
export const lazyPage = (load) =>
  lazy(load, (content) => html`<${Page} title="" kind="narrow">${content}<//>`);

/** @param {string} title Shown meanwhile. @param {() => Promise<Component>} load */
export const lazyDialog = (title, load) =>
  lazy(load, (content, { onClose }) => html`<${Dialog} ...${{ title, onClose }}>${content}<//>`);

/**
 * Adds a style sheet. A lazy module awaits this at its top, so that it never shows unstyled.
 * @param {URL} url
 */
export function loadStyle(url) {
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href: url, onload, onerror }));
  });
}
