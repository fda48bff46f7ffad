// What turns the pieces that someone has into those of a deck.

/** @import {Piece} from "../../play/deck-types.js" */
/** @import {OwnedPiece} from "./last-printed.js" */

/**
 * @param {OwnedPiece[]} owned
 * @param {Piece[]} wanted
 * @returns {{missing: Piece[], kept: OwnedPiece[], spare: OwnedPiece[]}}
 */
export function changesFrom(owned, wanted) {
  const spare = [...owned];
  /** @type {OwnedPiece[]} */
  const kept = [];
  const take = (/** @type {(one: OwnedPiece) => boolean} */ fits) => {
    const index = spare.findIndex(fits);
    return index >= 0 && kept.push(...spare.splice(index, 1));
  };
  // Names go first, so that of two pieces that now look alike, the one that was changed is printed.
  const missing = wanted
    .filter(({ name, look }) => !take((one) => one.look === look && one.name === name))
    .filter(({ look }) => !take((one) => one.look === look));
  return { missing, kept, spare };
}
