// What a game provides to the score pad, and what the pad gives it.

/** @import {Content} from "../ui/dom.js" */
/** @import {ResultRow} from "./types.js" */
/**
 * @typedef {{name: string, portrait: number}} PadPerson
 * @typedef {{scores: number[], winners: number[]}} Outcome
 * @typedef {{name: string, label: string, sign: Content, isOpen: boolean, open(): void, why?: string | false}} PadTab
 *
 * @typedef {object} PadPage
 * @property {string} name Another name scrolls back to the top.
 * @property {Content} body
 * @property {Content} [keys] They stay in reach while the body scrolls.
 * @property {Content[]} actions
 */

/**
 * @template Sheet, Place, Reference, Details
 * @typedef {object} Pad
 * @property {PadPerson[]} people
 * @property {Sheet} sheet What has been entered, as the host scores it.
 * @property {Place} place What is on the screen.
 * @property {Reference} reference
 * @property {Details | null} details The host's latest sums, which may be a tap behind.
 * @property {Outcome | null} outcome Likewise.
 * @property {(edit: (sheet: Sheet) => void, place?: Partial<Place>) => void} change One step, which can be undone.
 * @property {(place: Partial<Place>) => void} go
 */

/**
 * @typedef {Pad<any, any, any, any>} AnyPad
 *
 * @typedef {object} PadView
 * @property {(players: number, reference: any) => {sheet: object, place: object}} blank
 * @property {(players: number) => object} resultPlace
 * @property {(pad: AnyPad) => PadTab[]} tabs
 * @property {(pad: AnyPad) => PadPage | null} page Null for the result, which is drawn alike for all games.
 * @property {(pad: AnyPad) => {rows: ResultRow[], total: ResultRow, note: string}} result Once there is an outcome.
 * @property {(pad: AnyPad, key: string) => boolean} press Whether that key of a keyboard did something.
 */

export {};
