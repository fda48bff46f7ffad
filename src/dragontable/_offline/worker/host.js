// The worker that holds the tables. It starts Python, and passes messages between it and the page.

import { DownloadFailed } from "./downloads.js";
import { FileJobs } from "./file-jobs.js";
import { importPyodide, startPython } from "./python.js";
import { decompressed, findSnapshot, keepForNextStart, makeRoom } from "./quick-start.js";
import { askStorage, settleStorageJob } from "./storage.js";

/** @import {Failure, FromWorker, Runtime, RuntimeFile, ToWorker} from "../../_web/net/worker-messages.js" */
/** @typedef {{toJs(): Uint8Array<ArrayBuffer>}} PythonBytes */

/** @type {{receive(message: string, body?: Uint8Array): void}} */
let host;

/** @param {FromWorker} message */
const tell = (message) => postMessage(message);

/** @param {Failure} cause */
const fail = (cause) => tell({ kind: "failed", cause });

/** @param {unknown} cause */
function crash(cause) {
  if (cause instanceof DownloadFailed) return fail("download");
  if (cause instanceof WebAssembly.CompileError) return fail("old-browser");
  console.error(cause);
  return fail("crashed");
}

/** @param {Runtime} runtime @param {boolean} isAfterCrash Which what was kept may have caused. */
async function start(runtime, isAfterCrash) {
  if (isAfterCrash) await makeRoom();
  const files = [runtime.interpreter, runtime.library, runtime.games];
  const loading = loadWithProgress(files);
  const [interpreter, contents, snapshot] = await Promise.all([
    loading[0].then((bytes) => WebAssembly.compile(bytes)),
    Promise.all(loading),
    findSnapshot(runtime),
    importPyodide(runtime),
  ]);
  tell({ kind: "downloaded" });
  const parts = { runtime, interpreter, bundles: contents.slice(1), snapshot };
  const { python, takeSnapshot } = await startPython(parts, crash);
  const release = () => contents[0].buffer.transfer?.(0); // It has been compiled.
  if (snapshot) {
    release();
  } else {
    python.runPython("from dragontable._offline.warm_up import warm_up; warm_up()");
    const kept = new Map(files.map((file, index) => [file, contents[index]]));
    keepForNextStart(runtime, kept, takeSnapshot()).then(release);
  }
  const browser = browserWith(new FileJobs({ runtime, interpreter }));
  const made = python.pyimport("dragontable._offline.host").Host(browser);
  host = { receive: made.receive.copy() };
  made.run().catch(crash);
}

/** @param {RuntimeFile[]} files @returns {Promise<Uint8Array<ArrayBuffer>>[]} */
function loadWithProgress(files) {
  const received = files.map(() => 0);
  const sum = (/** @type {number[]} */ numbers) => numbers.reduce((a, b) => a + b);
  return files.map((file, index) =>
    decompressed(file, (bytes) => {
      received[index] = bytes;
      tell({ kind: "progress", share: sum(received) / sum(files.map(({ size }) => size)) });
    }),
  );
}

/** What `_offline/browser.py` describes. @param {FileJobs} fileJobs */
function browserWith(fileJobs) {
  return {
    /** @param {string} first @param {string} last */
    async read(first, last) {
      const { value, failure } = await askStorage({ first, last });
      if (failure) throw new Error(failure);
      return JSON.stringify(value);
    },
    /** @param {string} texts @param {string} deleted */
    async write(texts, deleted) {
      const job = { texts: JSON.parse(texts), deleted: JSON.parse(deleted) };
      const outcome = await askStorage(job);
      const isWorthRetrying = outcome.failure === "QuotaExceededError" && (await makeRoom());
      return (isWorthRetrying ? await askStorage(job) : outcome).failure ?? "";
    },
    /** @param {PythonBytes} job */
    run_elsewhere: (job) => fileJobs.run(job.toJs()),
    /** @param {string} message @param {PythonBytes} [body] */
    post: (message, body) => tell({ ...JSON.parse(message), body: body?.toJs() }),
  };
}

// Pyodide leaves some of its own failures at that.
self.onunhandledrejection = ({ reason }) => crash(reason);
self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "start") start(data.runtime, data.isAfterCrash).catch(crash);
  else if (data.kind === "storage") settleStorageJob(data.number, data.outcome);
  else if (data.kind === "ping") tell({ kind: "pong" });
  else if (data.kind !== "request") host.receive(JSON.stringify(data));
  else host.receive(JSON.stringify({ ...data, body: undefined }), data.body);
};
