// What a game provides to the screens that show its cards.

/** @import {Deck, DeckRow, HostedGame, OwnDeck} from "../net/protocol.js" */
/** @import {Content} from "../ui/dom.js" */
/**
 * @typedef {object} EditableDeck
 * @property {OwnDeck} deck
 * @property {(change: (rows: DeckRow[]) => DeckRow[]) => Promise<boolean>} edit Gives whether it was saved.
 *
 * @typedef {object} DeckView A game's cards, to browse or to edit.
 * @property {(deck: Deck, editing: EditableDeck | null, markOf?: (row: DeckRow) => Content) => Content} drawDeck
 * @property {(deck: Deck, row: DeckRow) => Content} drawPiece A picture only.
 * @property {(deck: Deck, rows: DeckRow[]) => string} nameOf Of pieces that are alike.
 * @property {(deck: Deck, row: DeckRow, cells: DeckRow) => string[]} describeChange A line for each cell.
 * @property {(row: DeckRow) => string} keyOf What tells a row from the others.
 * @property {(editing: EditableDeck) => void} [resume] Opens again a form that a reload closed.
 * @property {() => string} advice What to know before entering cards.
 * @property {() => Promise<PrintView>} printView
 *
 * @typedef {object} PrintView A game's pieces, to print.
 * @property {() => PrintJob[]} jobs
 * @property {(deck: Deck, game: HostedGame) => Content} drawAid
 *
 * @typedef {object} PrintJob Pieces of one size that go through the printer together.
 * @property {string} id
 * @property {string} label
 * @property {number} width In millimetres.
 * @property {number} height
 * @property {boolean} twoSided
 * @property {string[]} advice
 * @property {(deck: Deck) => Piece[]} piecesOf One for each copy.
 *
 * @typedef {object} Piece
 * @property {string} name
 * @property {string} look The same, in any language, for pieces that can stand in for each other.
 * @property {Content} front
 * @property {Content} [back]
 */

export {};
