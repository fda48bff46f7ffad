// The types of the score pad. docs/score-pad.md describes the sheet.

/** @import {Pad} from "../../play/pad-types.js" */
/** @import {Face, Figures, Row} from "./types.js" */
/**
 * @typedef {{islands: Face[], hatched: number, bites: number, correction: number, legend: number | null}} PadPark
 * @typedef {{trend: string, parks: PadPark[]}} PadSeason
 * @typedef {{seasons: PadSeason[]}} PadSheet
 * @typedef {"blue" | "yellow" | "trend" | "tour" | "feeding"} ScoringStep
 *
 * @typedef {object} PadPlace
 * @property {number} season From 0.
 * @property {"cards" | "islands" | ScoringStep | "summary" | "result"} part
 * @property {number} seat Whose islands are being entered.
 * @property {number} cursor The space that the next key fills, counted through the whole park.
 * @property {number} scored How many seasons have been scored.
 *
 * @typedef {{kinds: number, tour: number, legend_gain: number}} IslandFacts
 * @typedef {{colours: Record<string, number>, dragons: number, sheep: number, legend: number | null, best_legend: number, islands: IslandFacts[]}} ParkFacts
 * @typedef {Figures & {most_covered: number, most_correction: number, usual_trend: string[], colours: string[]}} PadReference
 * @typedef {Pad<PadSheet, PadPlace, PadReference, {rows: Row[], seasons: ParkFacts[][]}>} ParksPad
 */

export {};
