// The types of what passes between the page and the worker that hosts its tables on a static site.

/**
 * @typedef {{path: string, size: number}} RuntimeFile
 * @typedef {Record<"loader" | "glue" | "interpreter" | "library" | "games" | "workbooks", RuntimeFile> & {lock: string}} Runtime
 * @typedef {{id: string, compiled: boolean, runtime: Runtime}} Build As in build.json.
 *
 * @typedef {"download" | "old-browser" | "crashed" | "other-tab" | "newer-store"} Failure
 * @typedef {Record<string, string | number>} Query
 *
 * @typedef {{first: string, last: string} | {texts: Record<string, string>, deleted: [string, string][]}} StorageJob
 * @typedef {{value?: unknown, failure?: string}} StorageOutcome A failure is an exception's name.
 *
 * @typedef {{kind: "request", id: number, method: string, path: string, query: Query, body?: Uint8Array}
 *   | {kind: "connect", id: number, code: string, query: Query}
 *   | {kind: "ask", id: number, request: object}
 *   | {kind: "close", id: number}} ToHost
 * @typedef {ToHost
 *   | {kind: "start", runtime: Runtime, isAfterCrash: boolean}
 *   | {kind: "storage", number: number, outcome: StorageOutcome}
 *   | {kind: "ping"}} ToWorker
 *
 * @typedef {{kind: "response", id: number, status: number, type: string, name: string | null, body: Uint8Array<ArrayBuffer>}} HostResponse
 * @typedef {HostResponse | {kind: "frame", id: number, frame: any} | {kind: "closed", id: number}} FromHost
 * @typedef {FromHost
 *   | {kind: "progress", share: number}
 *   | {kind: "downloaded"}
 *   | {kind: "storage", number: number, job: StorageJob}
 *   | {kind: "ready"}
 *   | {kind: "failed", cause: Failure}
 *   | {kind: "pong"}} FromWorker
 */

export {};
