// A value that this browser keeps over a reload, and that the host does not have.

/** @template T */
export class StoredValue {
  #key;
  #storage;

  /** @param {string} key @param {"localStorage" | "sessionStorage"} [storage] */
  constructor(key, storage = "localStorage") {
    this.#key = `dragontable.unsaved.${key}`; // Browsers hold values under this name.
    this.#storage = storage;
  }

  /** @returns {T | null} */
  read() {
    try {
      return JSON.parse(window[this.#storage].getItem(this.#key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @param {T | null} value */
  write(value) {
    try {
      if (value === null) window[this.#storage].removeItem(this.#key);
      else window[this.#storage].setItem(this.#key, JSON.stringify(value));
    } catch {
      // Where storage is barred, it lasts only as long as the page.
    }
  }
}

/** @param {() => void} action For the last moment at which a page is sure to be running. */
export function beforeLeaving(action) {
  window.addEventListener("pagehide", action);
  document.addEventListener("visibilitychange", () => document.hidden && action());
}
