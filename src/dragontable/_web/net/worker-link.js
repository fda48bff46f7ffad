// The page's end of the worker that hosts its tables: starting it, watching it, and replacing it.

import { carryOut, openStorage } from "./browser-storage.js";
import { scriptAddress } from "./script-address.js";

/** @import {Failure, FromHost, FromWorker, Runtime, ToHost} from "./worker-messages.js" */
/**
 * @typedef {object} Exchange A request, or a table's connection.
 * @property {boolean} isAwaited Whether the player is held up until it has been sent.
 * @property {(id: number) => ToHost} open Its first message.
 * @property {(message: FromHost) => void} receive
 * @property {() => void} onLost The worker has gone, and has not answered all.
 */

// Counted in pings, since by the clock a phone that has slept would look like a hung worker.
const PING_MS = 2000;
const MOST_MISSED_PINGS = { starting: 45, ready: 10 };
// After a crash it starts again by itself, unless that has just been tried.
const STABLE_MS = 60_000;

export class WorkerLink {
  /** @type {"idle" | "downloading" | "starting" | "ready" | Failure} */
  stage = "idle";
  shareDownloaded = 0;
  /** False if the browser stores nothing. */
  isKept = true;
  /** How many workers have ended since one was last ready. */
  failures = 0;
  hasCrashed = false;
  onChange = () => {};
  #runtime;
  /** @type {Worker | null} */
  #worker = null;
  /** @type {Map<number, Exchange>} */
  #exchanges = new Map();
  #lastId = 0;
  #missedPings = 0;
  #crashedAt = Number.NEGATIVE_INFINITY;

  /** @param {Promise<Runtime>} runtime */
  constructor(runtime) {
    this.#runtime = runtime;
    setInterval(() => this.#ping(), PING_MS);
  }

  get isAwaited() {
    return [...this.#exchanges.values()].some(({ isAwaited }) => isAwaited);
  }

  /** A tab in the background does not start, since it would take the games from the one in use. */
  start() {
    if (this.#worker) return;
    if (document.hidden) {
      document.addEventListener("visibilitychange", () => this.start(), { once: true });
    } else if (!("WebAssembly" in window)) {
      this.#become("old-browser");
    } else {
      this.#worker = this.#newWorker();
      this.shareDownloaded = this.#missedPings = 0;
      this.#become("downloading");
    }
  }

  /** It waits until the worker is ready. @param {Exchange} exchange @returns {number} Its id. */
  open(exchange) {
    const id = ++this.#lastId;
    this.#exchanges.set(id, exchange);
    if (this.stage === "ready") this.send(exchange.open(id));
    else if (this.stage === "idle") this.start();
    if (this.stage !== "ready") queueMicrotask(this.onChange);
    return id;
  }

  /** @param {ToHost} message */
  send(message) {
    if (this.stage === "ready") this.#worker?.postMessage(message);
  }

  /** @param {number} id */
  forget(id) {
    this.#exchanges.delete(id);
  }

  /** With storage of its own, since lost storage may be what ended the last. @returns {Worker} */
  #newWorker() {
    const worker = new Worker(scriptAddress("worker/host.js"), { type: "module" });
    const storage = openStorage((cause) => worker === this.#worker && this.#fail(cause));
    storage.then(({ isKept }) => (this.isKept = isKept));
    worker.onmessage = async (/** @type {MessageEvent<FromWorker>} */ { data }) => {
      this.#receive(data);
      if (data.kind !== "storage") return;
      const outcome = await carryOut(await storage, data.job);
      worker.postMessage({ kind: "storage", number: data.number, outcome });
    };
    // A script that could not be fetched has no message.
    worker.onerror = (event) => this.#fail(event.message ? "crashed" : "download");
    const isAfterCrash = this.hasCrashed;
    this.#runtime.then(
      (runtime) => worker.postMessage({ kind: "start", runtime, isAfterCrash }),
      () => this.#fail("download"),
    );
    return worker;
  }

  /** @param {FromWorker} message */
  #receive(message) {
    this.#missedPings = 0;
    if ("id" in message) {
      this.#exchanges.get(message.id)?.receive(message);
    } else if (message.kind === "progress") {
      const isVisible = Math.floor(message.share * 100) > Math.floor(this.shareDownloaded * 100);
      this.shareDownloaded = message.share;
      if (isVisible) this.onChange();
    } else if (message.kind === "downloaded") {
      this.#become("starting");
    } else if (message.kind === "ready") {
      Object.assign(this, { stage: "ready", failures: 0, hasCrashed: false });
      for (const [id, exchange] of [...this.#exchanges]) this.send(exchange.open(id));
      this.onChange();
    } else if (message.kind === "failed") {
      this.#fail(message.cause);
    }
  }

  /** A download has a time limit of its own. A start must end, and not merely answer. */
  #ping() {
    const isReady = this.stage === "ready";
    if (document.hidden || !this.#worker || this.shareDownloaded < 1) return;
    if (++this.#missedPings > MOST_MISSED_PINGS[isReady ? "ready" : "starting"])
      this.#fail("crashed");
    else if (isReady) this.#worker.postMessage({ kind: "ping" });
  }

  /** @param {Failure} cause */
  #fail(cause) {
    const wasReady = this.stage === "ready";
    if (this.#worker) Object.assign(this.#worker, { onmessage: null, onerror: null }).terminate();
    this.#worker = null;
    this.stage = cause;
    this.failures++;
    this.hasCrashed = cause === "crashed";
    if (wasReady) for (const exchange of [...this.#exchanges.values()]) exchange.onLost();
    if (cause === "crashed") {
      const isFirst = performance.now() - this.#crashedAt > STABLE_MS;
      this.#crashedAt = performance.now();
      if (isFirst) this.start();
    }
    this.onChange();
  }

  /** @param {WorkerLink["stage"]} stage */
  #become(stage) {
    this.stage = stage;
    this.onChange();
  }
}
