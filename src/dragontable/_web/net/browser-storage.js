// Texts under sorted keys, in IndexedDB. The tab that opened it last owns it, and no other can write.
// It runs in the page: in WebKit, a worker that ends during a transaction leaves the database locked.

/** @import {StorageJob, StorageOutcome} from "./worker-messages.js" */

const NAME = "dragontable";
const TEXTS = "texts";

/**
 * @typedef {object} TextStorage
 * @property {boolean} isKept Or else it lasts only as long as the page.
 * @property {(first: string, last: string) => Promise<[string, string][]>} read
 * @property {(texts: Record<string, string>, deleted: [string, string][]) => Promise<void>} write
 */

/**
 * @param {(cause: "other-tab" | "crashed") => void} onLost
 * @returns {Promise<TextStorage>}
 */
export async function openStorage(onLost) {
  try {
    const opening = indexedDB.open(NAME);
    opening.onupgradeneeded = () => opening.result.createObjectStore(TEXTS);
    return await DatabaseStorage.claim(await resultOf(opening), onLost);
  } catch {
    return inMemory;
  }
}

/** @param {TextStorage} storage @param {StorageJob} job @returns {Promise<StorageOutcome>} */
export async function carryOut(storage, job) {
  try {
    if ("first" in job) return { value: await storage.read(job.first, job.last) };
    return { value: await storage.write(job.texts, job.deleted) };
  } catch (failure) {
    return { failure: /** @type {Error} */ (failure).name };
  }
}

/**
 * Each tab that opens it adds the next number as a key, which the tab before can then no longer add.
 * No transaction waits for a script, so a tab that is frozen can neither write nor hold another up.
 * @implements {TextStorage}
 */
class DatabaseStorage {
  isKept = true;
  #database;
  #onLost;
  #number = 0;
  #hasClaimed = false;
  #otherTabs = new BroadcastChannel(NAME);

  /** @param {IDBDatabase} database @param {Parameters<typeof openStorage>[0]} onLost */
  static async claim(database, onLost) {
    const storage = new DatabaseStorage(database, onLost);
    const texts = storage.#begin("readonly");
    const lastClaim = texts.openKeyCursor(IDBKeyRange.bound(0, Infinity), "prev");
    texts.transaction.commit();
    storage.#number = Number((await resultOf(lastClaim))?.key ?? 0) + 1;
    storage.#otherTabs.postMessage(storage.#number);
    // On a full device, what is stored can still be read, and saved to a file.
    await storage.#claim().catch(() => {});
    return storage;
  }

  /** @param {IDBDatabase} database @param {Parameters<typeof openStorage>[0]} onLost */
  constructor(database, onLost) {
    this.#database = database;
    this.#onLost = onLost;
    this.#otherTabs.onmessage = ({ data }) =>
      this.#number && data > this.#number && onLost("other-tab");
    database.onclose = () => onLost("crashed"); // Starting again opens it again.
    database.onversionchange = () => {
      database.close();
      onLost("other-tab");
    };
  }

  /** @type {TextStorage["read"]} */
  async read(first, last) {
    const [texts, range] = [this.#begin("readonly"), IDBKeyRange.bound(first, last)];
    const asked = [resultOf(texts.getAllKeys(range)), resultOf(texts.getAll(range))];
    texts.transaction.commit();
    /** @type {string[][]} */
    const [keys, values] = await Promise.all(asked);
    return keys.map((key, index) => [key, values[index]]);
  }

  /** @type {TextStorage["write"]} */
  async write(written, deleted) {
    if (!this.#hasClaimed) await this.#claim();
    const texts = this.#begin("readwrite");
    texts.add("", this.#number + 1);
    texts.delete(this.#number + 1);
    for (const [first, last] of deleted) texts.delete(IDBKeyRange.bound(first, last));
    for (const [key, text] of Object.entries(written)) texts.put(text, key);
    await this.#commit(texts);
  }

  async #claim() {
    const texts = this.#begin("readwrite");
    texts.add("", this.#number);
    await this.#commit(texts);
    this.#hasClaimed = true;
  }

  /** @param {IDBObjectStore} texts @returns {Promise<unknown>} */
  #commit({ transaction }) {
    return new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => {
        if (transaction.error?.name === "ConstraintError") this.#onLost("other-tab");
        reject(transaction.error ?? new DOMException("", "AbortError"));
      };
      transaction.commit();
    });
  }

  /** @param {IDBTransactionMode} mode @returns {IDBObjectStore} */
  #begin(mode) {
    try {
      return this.#database.transaction(TEXTS, mode, { durability: "strict" }).objectStore(TEXTS);
    } catch (failure) {
      this.#onLost("crashed");
      throw failure;
    }
  }
}

/** @implements {TextStorage} */
class MemoryStorage {
  isKept = false;
  /** @type {Map<string, string>} */
  #texts = new Map();

  /** @type {TextStorage["read"]} */
  async read(first, last) {
    const found = [...this.#texts].filter(([key]) => first <= key && key <= last);
    return found.sort(([one], [other]) => (one < other ? -1 : 1));
  }

  /** @type {TextStorage["write"]} */
  async write(written, deleted) {
    for (const range of deleted) {
      for (const [key] of await this.read(...range)) this.#texts.delete(key);
    }
    for (const [key, text] of Object.entries(written)) this.#texts.set(key, text);
  }
}

const inMemory = new MemoryStorage(); // One for the page, so that it outlasts a worker's crash.

/** @param {IDBRequest} request @returns {Promise<any>} */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
