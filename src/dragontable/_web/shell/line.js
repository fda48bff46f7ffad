// The socket to one table. It reconnects by itself, and the server then sends everything anew.

import { addressOf, Refusal } from "./api.js";
import { t } from "./texts.js";

/** @import {Frame} from "./types.js" */
/** @typedef {{onFrame(frame: Frame): void, onOpen(): void, onLost(): void}} Listener */

// A socket can look open long after its network has gone. Only silence gives it away.
const ANSWER_MS = 10_000;
const RETRY_MS = { first: 400, longest: 5000 };

export class Line {
  #path;
  #listener;
  #retryMs = RETRY_MS.first;
  #retry = 0;
  #lastId = 0;
  #ending = new AbortController();
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<number, {resolve(result: any): void, reject(refusal: Refusal): void}>} */
  #asked = new Map();

  /** @param {string} code @param {Listener} listener */
  constructor(code, listener) {
    this.#path = `tables/${encodeURIComponent(code)}/socket`;
    this.#listener = listener;
    const { signal } = this.#ending;
    window.addEventListener("online", () => this.#connect(), { signal });
    document.addEventListener("visibilitychange", () => this.#connect(), { signal });
    this.#connect();
  }

  /**
   * Rejects with a `Refusal`.
   * @param {object} request
   * @returns {Promise<any>}
   */
  ask(request) {
    return new Promise((resolve, reject) => {
      if (this.#socket?.readyState !== WebSocket.OPEN) {
        reject(lostConnection());
        return;
      }
      const id = ++this.#lastId;
      this.#asked.set(id, { resolve, reject });
      this.#socket.send(JSON.stringify({ id, ...request }));
      setTimeout(() => this.#asked.has(id) && this.#lose(), ANSWER_MS);
    });
  }

  close() {
    this.#ending.abort();
    clearTimeout(this.#retry);
    // Closing a socket that is still connecting is reported as an error, so that waits.
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.close();
  }

  #connect() {
    if (this.#socket) return;
    clearTimeout(this.#retry);
    const address = addressOf(this.#path);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = new WebSocket(address);
    this.#socket = socket;
    socket.onopen = () => {
      this.#retryMs = RETRY_MS.first;
      if (this.#ending.signal.aborted) socket.close();
      else this.#listener.onOpen();
    };
    socket.onmessage = (message) => this.#receive(JSON.parse(message.data));
    socket.onclose = () => this.#lose();
  }

  /** @param {Frame} frame */
  #receive(frame) {
    if (this.#ending.signal.aborted) return;
    this.#listener.onFrame(frame);
    if (frame.farewell) this.close();
    if (!frame.answer) return;
    const { id, result, refusal } = frame.answer;
    if (refusal) this.#asked.get(id)?.reject(new Refusal(refusal));
    else this.#asked.get(id)?.resolve(result);
    this.#asked.delete(id);
  }

  #lose() {
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = null;
    if (this.#ending.signal.aborted) return;
    for (const { reject } of this.#asked.values()) reject(lostConnection());
    this.#asked.clear();
    this.#listener.onLost();
    this.#retry = setTimeout(() => this.#connect(), this.#retryMs);
    this.#retryMs = Math.min(this.#retryMs * 2, RETRY_MS.longest);
  }
}

/** @returns {Refusal} */
function lostConnection() {
  return new Refusal(t("The connection is lost. Try again when it is back."));
}
