// The types of the routes for score pads. docs/http-api.md describes them.

/** @import {Looks} from "./players.js" */
/**
 * @typedef {{details: unknown, outcome: {scores: number[], winners: number[]} | null}} Scored
 * @typedef {Looks & {player: string | null}} KeptPerson
 * @typedef {{finished: number, sheet: object, people: KeptPerson[]}} KeptPad
 * @typedef {{game: string, id: string}} PadAddress
 *
 * @typedef {{
 *   "POST pads/{game}": {game: string, body: {players: number, sheet: object}, answer: Scored},
 *   "GET me/pads/{game}/{id}": PadAddress & {answer: {kept: KeptPad | null}},
 *   "PUT me/pads/{game}/{id}": PadAddress & {body: {people: (KeptPerson & {is_new: boolean})[], sheet: object}, answer: {kept: KeptPad}},
 *   "DELETE me/pads/{game}/{id}": PadAddress & {answer: unknown},
 * }} PadRoutes
 */

export {};
