/**
 * Keeps text live while the browser translates the page.
 *
 * A translator swaps text nodes for <font> elements, and Preact would go on writing to the nodes
 * that left. So they are put back, empty. When anything else changes in their parent, they get
 * their words again and the <font>s go, and the translator starts afresh.
 */
export function keepTextLive() {
  /** By parent, the words of its emptied nodes. @type {WeakMap<Node, Map<Text, string>>} */
  const emptied = new WeakMap();
  const isFont = (/** @type {Node} */ node) => node.nodeName === "FONT";

  /** @param {MutationRecord} record */
  function putBack({ target, removedNodes, nextSibling }) {
    const words = emptied.get(target) ?? new Map();
    for (const node of removedNodes) {
      if (!(node instanceof Text) || node.parentNode) continue;
      target.insertBefore(node, nextSibling?.parentNode === target ? nextSibling : null);
      words.set(node, node.data || (words.get(node) ?? ""));
      node.data = "";
    }
    emptied.set(target, words);
  }
  /** @param {Node} parent */
  function untranslate(parent) {
    for (const [node, words] of emptied.get(parent) ?? []) node.data ||= words;
    if (!emptied.delete(parent)) return;
    for (const font of [...parent.childNodes].filter(isFont)) font.remove();
  }

  const observer = new MutationObserver((records) => {
    const swaps = records.filter((record) => [...record.addedNodes].some(isFont));
    const translated = new Set(swaps.map((record) => record.target));
    for (const { target } of records) {
      if (target instanceof Text) emptied.get(target.parentNode ?? target)?.delete(target);
    }
    for (const record of records.toReversed()) {
      const { target } = record;
      if (translated.has(target)) putBack(record);
      else untranslate(target instanceof Text ? (target.parentNode ?? target) : target);
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
}
