// What it takes to undo a change to some JSON: far less than a copy of it.

/** @import {Reversal} from "../shared/stored-pads.js" */

/** It is empty if the two are alike. @param {any} before @param {any} after @param {string[]} [path] @returns {Reversal} */
export function reversalOf(before, after, path = []) {
  if (before === after) return [];
  const keysOf = (/** @type {unknown} */ value) =>
    value && typeof value === "object" ? Object.keys(value).sort().join() : null;
  if (keysOf(before) === null || keysOf(before) !== keysOf(after)) return [[path, before]];
  return Object.keys(before).flatMap((key) => reversalOf(before[key], after[key], [...path, key]));
}

/** @template T @param {T} after @param {Reversal} reversal @returns {T} */
export function reversed(after, reversal) {
  const holder = { value: structuredClone(after) };
  for (const [path, before] of reversal) {
    const keys = ["value", ...path];
    const parent = keys.slice(0, -1).reduce((part, key) => Reflect.get(part, key), holder);
    Reflect.set(parent, keys[keys.length - 1], before);
  }
  return holder.value;
}
