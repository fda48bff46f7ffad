// What this browser remembers having printed of a deck.

import { StoredValue } from "../../ui/stored-value.js";

/** @import {Piece} from "../../play/deck-types.js" */
/** @typedef {Pick<Piece, "name" | "look">} OwnedPiece */

/** @param {string} id @returns {StoredValue<Record<string, OwnedPiece[]>>} By print job. */
export function lastPrinted(id) {
  return new StoredValue(`${id}.printed`);
}
