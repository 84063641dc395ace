// localStorage that never throws: it can be blocked or full, and the game must go on without it.

/** @param {string} key */
const named = (key) => `twentyone.${key}`;

/** @param {string} key @returns {any} What was kept, or null. */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(named(key)) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value Null forgets it. */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(named(key));
    else localStorage.setItem(named(key), JSON.stringify(value));
  } catch {
    // It lasts only as long as the page does.
  }
}
