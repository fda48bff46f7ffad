// The score pads that this browser keeps.

import { StoredValue } from "../../ui/stored-value.js";

/** @import {PadPerson} from "../../play/pad-types.js" */
/**
 * @typedef {{people: PadPerson[], sheet: object}} Entries
 * @typedef {[path: string[], before: unknown][]} Reversal
 *
 * @typedef {object} StoredPad
 * @property {string} id
 * @property {string} game
 * @property {number} begun In seconds.
 * @property {Entries} entries
 * @property {object} place
 * @property {{reversal: Reversal, place: object}[]} steps The latest last.
 */

export const MOST_PADS = 20;

/** @type {StoredValue<string[]>} */
const index = new StoredValue("pads");
/** Those that the browser would not store. @type {Map<string, StoredPad>} */
const unstored = new Map();

/** @param {string} id @returns {StoredValue<StoredPad>} */
function slot(id) {
  return new StoredValue(`pad.${id}`);
}

/** @param {string} id @returns {StoredPad | null} */
export function storedPad(id) {
  return unstored.get(id) ?? slot(id).read();
}

/** The one that was used last comes first. @returns {StoredPad[]} */
export function storedPads() {
  const ids = new Set([...unstored.keys(), ...(index.read() ?? [])]);
  return [...ids].flatMap((id) => storedPad(id) ?? []);
}

/** @param {StoredPad} pad */
export function storePad(pad) {
  const ids = [...new Set([pad.id, ...(index.read() ?? [])])];
  ids.slice(MOST_PADS).forEach(forgetPad);
  index.write(ids.slice(0, MOST_PADS));
  slot(pad.id).write(pad);
  if (JSON.stringify(slot(pad.id).read()) === JSON.stringify(pad)) unstored.delete(pad.id);
  else unstored.set(pad.id, pad);
}

/** @param {string} id @returns {boolean} */
export function survivesReload(id) {
  return !unstored.has(id);
}

/** @param {string} id */
export function forgetPad(id) {
  unstored.delete(id);
  slot(id).write(null);
  index.write((index.read() ?? []).filter((one) => one !== id));
}

/** For a player who is deleted. @param {string} name */
export function forgetPadsWith(name) {
  for (const { id, entries } of storedPads()) {
    if (entries.people.some((one) => isSameName(one.name, name))) forgetPad(id);
  }
}

/** @param {string} one @param {string} other @returns {boolean} */
export function isSameName(one, other) {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}
