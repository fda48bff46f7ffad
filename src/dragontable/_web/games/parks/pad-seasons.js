// The seasons of a score pad. Each lies on the one before like a see-through card.

import { colourOf, covered } from "./pieces.js";

/** @import {PadSeason, ParksPad} from "./pad-types.js" */
/** @import {SheetSource} from "./sheet.js" */
/** @import {Face} from "./types.js" */

export const ISLANDS = 3;
export const SPACES = 5;

/** @param {number} players @param {string} trend @returns {PadSeason} */
export function blankSeason(players, trend) {
  const park = () => {
    const islands = Array.from({ length: ISLANDS }, () => Array(SPACES).fill(""));
    return { islands, hatched: 0, bites: 0, correction: 0, legend: null };
  };
  return { trend, parks: Array.from({ length: players }, park) };
}

/** What they show in the season that is on the screen, with every dragon calm. @param {ParksPad} pad @param {number} seat @returns {Face[]} */
export function islandsOf({ sheet, place }, seat) {
  return sheet.seasons
    .slice(0, place.season + 1)
    .map(({ parks }) => parks[seat].islands)
    .reduce((below, above) => below.map((face, island) => covered(face, above[island])))
    .map((face) => face.map((thing) => colourOf(thing) ?? thing));
}

/** For the score sheet that a table has too. @param {ParksPad} pad @returns {SheetSource} */
export function sheetSourceOf({ people, reference, sheet }) {
  return { chairs: people, reference, view: { trend: sheet.seasons.map(({ trend }) => trend) } };
}
