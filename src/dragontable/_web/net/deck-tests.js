// The types of the routes for testing a deck. docs/http-api.md describes them.

/** @import {DeckRow} from "./protocol.js" */
/**
 * @typedef {{value: number, low: number, high: number}} Range
 *
 * @typedef {object} CardFinding
 * @property {"too strong" | "strong" | "weak" | "too weak" | "never used"} kind
 * @property {number[]} rows
 * @property {Range | null} worth
 * @property {number | null} before
 * @property {string | null} fix What to ask for, to have one looked for.
 *
 * @typedef {{share: Range, before: number | null, finding: "gains" | "loses" | null}} SeatFinding
 * @typedef {{value: number, before: number | null, finding: "more" | "less" | null}} Figure
 * @typedef {{cells?: DeckRow, head_start?: number[], after: Range[], fresh_games: number, confirmed: boolean}} Proposal
 * @typedef {{games: number, done: boolean} & (Proposal | {after?: undefined})} Fix
 *
 * @typedef {object} Report
 * @property {number} games
 * @property {number} most_games
 * @property {boolean} done
 * @property {CardFinding[]} cards
 * @property {SeatFinding[]} seats
 * @property {string | null} seats_fix
 * @property {Record<"rounds" | "score" | "margin", Figure>} figures
 * @property {{games: number, round: number | null}} dragged_on
 * @property {Record<string, Fix>} fixes
 *
 * @typedef {{
 *   "POST deck-tests": {body: {game: string, players: number, rows: DeckRow[], against: DeckRow[] | null}, answer: {id: string, compared: boolean}},
 *   "POST deck-tests/{id}": {id: string, body: {fix: string | null}, answer: Report},
 * }} DeckTestRoutes
 */

export {};
