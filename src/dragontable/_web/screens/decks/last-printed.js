// What this browser remembers having printed of a deck.

import { Unsaved } from "../../ui/unsaved.js";

/** @import {Piece} from "../../play/deck-types.js" */
/** @typedef {Pick<Piece, "name" | "look">} OwnedPiece */

/** @param {string} id @returns {Unsaved<Record<string, OwnedPiece[]>>} By print job. */
export function lastPrinted(id) {
  return new Unsaved(`${id}.printed`);
}
