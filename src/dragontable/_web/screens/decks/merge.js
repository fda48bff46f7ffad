// Makes a change to a deck that another tab may have changed in the meantime.

/** @import {DeckRow} from "../../net/protocol.js" */
/** @import {DeckView} from "../../play/deck-types.js" */
/** @typedef {{before: DeckRow[], after: DeckRow[]}} Change */

/** @param {DeckRow} [one] @param {DeckRow} [other] @returns {boolean} */
function isSame(one, other) {
  if (!one || !other) return one === other;
  return Object.keys({ ...one, ...other }).every(
    (name) => (one[name] ?? "") === (other[name] ?? ""),
  );
}

/** @param {DeckRow[]} some @param {DeckRow[]} others @returns {boolean} */
export function areSame(some, others) {
  return some.length === others.length && some.every((row, index) => isSame(row, others[index]));
}

/**
 * @param {Change} change
 * @param {DeckRow[]} current
 * @param {DeckView["keyOf"]} keyOf
 * @returns {DeckRow[] | null} Null if the same thing has been changed in another way.
 */
export function merged({ before, after }, current, keyOf) {
  if (areSame(before, current)) return after;
  const [old, ours, theirs] = [before, after, current].map(
    (rows) => new Map(rows.map((row) => [keyOf(row), row])),
  );
  if (ours.size < after.length) return null;
  const keys = new Set([...theirs.keys(), ...ours.keys()]);
  const rows = [...keys].map((key) => mergedRow(old.get(key), ours.get(key), theirs.get(key)));
  return rows.includes(null) ? null : /** @type {DeckRow[]} */ (rows.filter(Boolean));
}

/** @param {DeckRow} [old] @param {DeckRow} [ours] @param {DeckRow} [theirs] @returns {DeckRow | undefined | null} */
function mergedRow(old, ours, theirs) {
  if (isSame(old, ours) || isSame(ours, theirs)) return theirs;
  if (isSame(old, theirs)) return ours;
  if (!old || !ours || !theirs) return null;
  const row = { ...theirs };
  for (const name of Object.keys({ ...old, ...ours })) {
    const [was, wanted, is] = [old, ours, theirs].map((one) => one[name] ?? "");
    if (wanted === was) continue;
    if (is !== was && is !== wanted) return null;
    row[name] = wanted;
  }
  return row;
}
