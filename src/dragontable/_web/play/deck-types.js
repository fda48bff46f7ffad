// What a game provides to the screens that show its cards.

/** @import {Deck, DeckRow, OwnDeck} from "../net/protocol.js" */
/** @import {Content} from "../ui/dom.js" */
/**
 * @typedef {object} EditableDeck
 * @property {OwnDeck} deck
 * @property {(change: (rows: DeckRow[]) => DeckRow[]) => Promise<boolean>} edit Gives whether it was saved.
 *
 * @typedef {object} DeckView A game's cards, to browse or to edit.
 * @property {(deck: Deck, editing: EditableDeck | null) => Content} drawDeck
 * @property {(row: DeckRow) => string} keyOf What tells a row from the others.
 * @property {(editing: EditableDeck) => void} [resume] Opens again a form that a reload closed.
 * @property {() => string} advice What to know before entering cards.
 */

export {};
