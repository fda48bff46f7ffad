// The worker's way to the storage, which the page holds.

/** @import {StorageJob, StorageOutcome} from "../../_web/net/worker-messages.js" */

/** @type {Map<number, (outcome: StorageOutcome) => void>} */
const waiting = new Map();
let lastNumber = 0;

/** @param {StorageJob} job @returns {Promise<StorageOutcome>} */
export function askStorage(job) {
  return new Promise((resolve) => {
    waiting.set(++lastNumber, resolve);
    postMessage({ kind: "storage", number: lastNumber, job });
  });
}

/** @param {number} number @param {StorageOutcome} outcome */
export function settleStorageJob(number, outcome) {
  waiting.get(number)?.(outcome);
  waiting.delete(number);
}
