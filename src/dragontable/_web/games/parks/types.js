// What the host sends of Dragon Parks. docs/views.md describes the view.

/** @import {Match} from "../../play/match.js" */
/**
 * @typedef {string[]} Face Top left, top right, centre, bottom left, bottom right.
 * @typedef {{tile: string, sides: Record<string, Face>, cards: string[], spaces: Face, kinds: number}} Island
 *
 * @typedef {object} Park
 * @property {string[] | null} hand
 * @property {number} hand_size
 * @property {string | null} pick
 * @property {Island[]} islands
 * @property {Record<string, number>} colours
 * @property {number} dragons
 * @property {number} sheep
 *
 * @typedef {import("../../net/protocol.js").View & {season: number, round: number, trend: string[], choice: string | null, seats: Park[]}} View
 *
 * @typedef {object} Placement What a card would do on one island.
 * @property {("" | "covers" | "hatches" | "provokes")[]} marks By space.
 * @property {number} gain
 * @property {number} kinds On the island, afterwards.
 * @property {number} hungry In the park, afterwards.
 *
 * @typedef {"cards" | "blue" | "yellow" | "trend" | "tour" | "feeding"} Step
 * @typedef {{season: number, step: Step, seats: number[], points: number[], totals: number[], legends: (number | null)[]}} Row
 * @typedef {{most_blue: number[], most_yellow: number[], hungry: number[], sheet: Row[], placements: Record<string, Placement[]>}} Standing
 * @typedef {{hatch: number, provoke: number, blue: number, trend: number, tour: number[]}} Figures
 * @typedef {Figures & {things: Record<string, string>, cards: Record<string, Face>}} Reference
 *
 * @typedef {{island: number, x: number, y: number}} Spot From the island's top left, in its widths.
 * @typedef {object} Figure Something that is acted out on a park.
 * @property {string} role Words that figures.css knows.
 * @property {import("../../ui/dom.js").Content} sign
 * @property {Spot} at
 * @property {Spot} [from]
 * @property {number} [ms] When it sets out, at the normal pace.
 * @property {number} [points] What the score gains when it arrives.
 * @property {string} [key] For one that stays from step to step.
 *
 * @typedef {Match<View, Standing, {legend: number[]}, Reference>} ParksMatch
 */

export {};
