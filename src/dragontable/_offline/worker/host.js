// The worker that holds the tables. It starts Python, and passes messages between it and the page.

import { DownloadFailed } from "./downloads.js";
import { FileJobs } from "./file-jobs.js";
import { importPyodide, startPython } from "./python.js";
import { decompressed, findSnapshot, keepForNextStart, makeRoom } from "./quick-start.js";
import { openStorage } from "./storage.js";

/** @import {Failure, FromWorker, Runtime, RuntimeFile, ToWorker} from "../../_web/net/worker-messages.js" */
/** @import {TextStorage} from "./storage.js" */
/** @typedef {{toJs(): Uint8Array<ArrayBuffer>}} PythonBytes */

/** @type {{receive(message: string, body?: Uint8Array): void}} */
let host;

const MOST_IDLE_SECONDS = 15;
let idleTimer = 0;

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

/** A start may wait for ever on the browser. A busy worker skips ticks, so a slow one is spared. */
function failIfIdle() {
  let seconds = 0;
  idleTimer = setInterval(() => ++seconds > MOST_IDLE_SECONDS && fail("crashed"), 1000);
}

/** @param {Runtime} runtime @param {boolean} isAfterCrash Which what was kept may have caused. */
async function start(runtime, isAfterCrash) {
  if (isAfterCrash) await makeRoom();
  const files = [runtime.interpreter, runtime.library, runtime.games];
  const loading = loadWithProgress(files);
  const [interpreter, contents, snapshot, storage] = await Promise.all([
    loading[0].then((bytes) => WebAssembly.compile(bytes)),
    Promise.all(loading).finally(() => isAfterCrash || failIfIdle()),
    findSnapshot(runtime),
    openStorage(fail),
    importPyodide(runtime),
  ]);
  tell({ kind: "downloaded", isKept: storage.isKept });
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
  const browser = browserWith(storage, new FileJobs({ runtime, interpreter }));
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

/** What `_offline/browser.py` describes. @param {TextStorage} storage @param {FileJobs} fileJobs */
function browserWith(storage, fileJobs) {
  return {
    /** @param {string} first @param {string} last */
    read: async (first, last) => JSON.stringify(await storage.read(first, last)),
    /** @param {string} texts @param {string} deleted */
    write(texts, deleted) {
      const write = () => storage.write(JSON.parse(texts), JSON.parse(deleted));
      return write()
        .catch(async (failure) => {
          if (failure.name !== "QuotaExceededError" || !(await makeRoom())) throw failure;
          return write();
        })
        .then(
          () => "",
          (failure) => failure.name,
        );
    },
    /** @param {PythonBytes} job */
    run_elsewhere: (job) => fileJobs.run(job.toJs()),
    /** @param {string} message @param {PythonBytes} [body] */
    post(message, body) {
      clearInterval(idleTimer); // Python's first message ends the start.
      tell({ ...JSON.parse(message), body: body?.toJs() });
    },
  };
}

// Pyodide leaves some of its own failures at that.
self.onunhandledrejection = ({ reason }) => crash(reason);
self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data }) => {
  if (data.kind === "start") start(data.runtime, data.isAfterCrash).catch(crash);
  else if (data.kind === "ping") tell({ kind: "pong" });
  else if (data.kind !== "request") host.receive(JSON.stringify(data));
  else host.receive(JSON.stringify({ ...data, body: undefined }), data.body);
};
