// The worker in which files are read and written. It is sent a `Setup`, and then each job in turn.

import { startPython, unpack } from "./python.js";
import { decompressed, findSnapshot } from "./quick-start.js";

/** @import {Outcome, Setup} from "./file-jobs.js" */

/** @param {Outcome} outcome */
const answer = (outcome) => postMessage(outcome);

/** @param {unknown} cause */
const fail = (cause) => answer({ failure: String(cause) });

/** @param {Setup} setup @returns {Promise<(job: Uint8Array) => Outcome>} */
async function start({ runtime, interpreter }) {
  const [snapshot, bundles] = await Promise.all([
    findSnapshot(runtime),
    Promise.all(
      [runtime.library, runtime.games, runtime.workbooks].map((one) => decompressed(one)),
    ),
  ]);
  const parts = { runtime, interpreter, bundles: bundles.slice(0, -1), snapshot };
  const { python } = await startPython(parts, fail);
  // Only now, since its extension would not fit the snapshot. Python loads that when it is imported.
  unpack(python.FS, bundles[2]);
  python.runPython("import importlib; importlib.invalidate_caches()");
  const jobs = python.pyimport("dragontable._offline.jobs");
  return (job) => {
    const value = jobs.run(job);
    try {
      return { value: value.toJs() };
    } finally {
      value.destroy();
    }
  };
}

self.onunhandledrejection = ({ reason }) => fail(reason);
self.onmessage = (/** @type {MessageEvent<Setup>} */ { data: setup }) => {
  const starting = start(setup);
  self.onmessage = ({ data }) => starting.then((run) => answer(run(data))).catch(fail);
};
