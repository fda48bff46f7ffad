// A deck as the server shows it, and what each game provides to draw one.

/** @import {Content} from "../shell/dom.js" */
/**
 * @typedef {Record<string, string>} Row By the columns of a deck file.
 * @typedef {{id: string, game: string, name: string}} Listed
 * @typedef {{game: string, name: string | null, rows: Row[], players: number[], reference: any}} Shown
 * @typedef {Shown & Listed & {revision: number}} Kept
 * @typedef {(change: (rows: Row[]) => Row[]) => Promise<boolean>} Edit It says whether that was kept.
 *
 * @typedef {object} Display
 * @property {(deck: Shown, edit: Edit | null) => Content} drawDeck
 * @property {() => string} advice What to know before entering cards.
 */

export {};
