// The transport of a static site, whose host is a worker in this browser.

import { t } from "../ui/i18n.js";
import { StoredValue } from "../ui/stored-value.js";
import { Refusal } from "./transport.js";
import { WorkerConnection } from "./worker-connection.js";

/** @import {Call, Transport} from "./transport.js" */
/** @import {WorkerLink} from "./worker-link.js" */
/** @import {HostResponse} from "./worker-messages.js" */

const firstPage = new StoredValue("my-tables");
const QUIET_MS = 500;

/** @implements {Transport} */
export class WorkerTransport {
  #link;
  #listTimer = 0;

  /** @param {WorkerLink} link */
  constructor(link) {
    this.#link = link;
  }

  /** @type {Transport["request"]} */
  async request(call, body) {
    // These come with the site, so that the home page need not wait for the worker.
    if (call.path === "welcome") return fetchJson("welcome.json");
    if (call.path === "texts") return fetchJson(`texts/${call.query.language}.json`);
    if (call.path === "my-tables") return this.#list(call);
    // The list that is remembered would be the last player's.
    if (/^(POST|PUT) players|^DELETE me$/.test(`${call.method} ${call.path}`))
      firstPage.write(null);
    const bytes = body && new TextEncoder().encode(JSON.stringify(body));
    return jsonIn(await this.#send(call, bytes, !call.inBackground));
  }

  /** @type {Transport["upload"]} */
  async upload(call, file) {
    return jsonIn(await this.#send(call, new Uint8Array(await file.arrayBuffer())));
  }

  /** @type {Transport["download"]} */
  async download(call) {
    const { body, name, type } = await this.#send(call);
    return new File([body], name ?? "", { type });
  }

  /** @type {Transport["connect"]} */
  connect(options, listener) {
    /** @type {typeof listener.onFrame} */
    const onFrame = (frame) => {
      if (frame.table) this.#listSoon();
      listener.onFrame(frame);
    };
    return new WorkerConnection(this.#link, options, { ...listener, onFrame });
  }

  /**
   * The first page is remembered, so that it need not push Play aside once the worker is ready.
   * @param {Call} call
   * @returns {Promise<unknown>}
   */
  async #list(call) {
    const isFirstPage = !call.query.running && !call.query.finished;
    const remembered = isFirstPage && this.#link.stage !== "ready" && firstPage.read();
    if (remembered && this.#link.stage === "idle") this.#link.start();
    if (remembered) return remembered;
    const list = jsonIn(await this.#send(call, undefined, false));
    if (isFirstPage && this.#link.isKept) firstPage.write(list);
    return list;
  }

  #listSoon() {
    const list = () => this.#list({ method: "GET", path: "my-tables", query: {} }).catch(() => {});
    clearTimeout(this.#listTimer);
    this.#listTimer = setTimeout(list, QUIET_MS);
  }

  /** @param {Call} call @param {Uint8Array} [body] @returns {Promise<HostResponse>} */
  #send(call, body, isAwaited = true) {
    return new Promise((resolve, reject) => {
      const id = this.#link.open({
        isAwaited,
        open: (id) => ({ kind: "request", id, ...call, body }),
        receive: (response) => {
          this.#link.forget(id);
          if (response.kind !== "response") return;
          if (response.status < 400) resolve(response);
          else reject(new Refusal(jsonIn(response).refusal));
        },
        onLost: () => {
          this.#link.forget(id);
          reject(new Refusal(t("Dragontable stopped before it had answered. Try again.")));
        },
      });
    });
  }
}

/** A file of the site. @param {string} path @returns {Promise<any>} */
async function fetchJson(path) {
  try {
    return await (await fetch(path)).json();
  } catch {
    throw new Refusal(t("The page could not be loaded. Check your connection, and reload it."));
  }
}

/** @param {HostResponse} response @returns {any} */
function jsonIn({ body }) {
  return JSON.parse(new TextDecoder().decode(body));
}
