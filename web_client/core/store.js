import { useLayoutEffect, useState } from "../vendor/preact.js";

/**
 * A value that components can follow.
 * @template T
 */
export class Store {
  /** @type {Set<() => void>} */
  #listeners = new Set();

  /** @param {T} value */
  constructor(value) {
    this.value = value;
  }

  /** @param {Partial<T>} changes */
  update(changes) {
    this.value = { ...this.value, ...changes };
    for (const listener of [...this.#listeners]) listener();
  }

  /** @param {() => void} listener @returns {() => void} Stops listening. */
  listen(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}

/** @template T @param {Store<T>} store @returns {T} */
export function useStore(store) {
  const [, redraw] = useState(store.value);
  useLayoutEffect(() => {
    redraw(store.value);
    return store.listen(() => redraw(store.value));
  }, [store]);
  return store.value;
}
