// The score pad: each player's treasures and caves.

import { personTabs, resultTab } from "../../play/pad-parts.js";
import { colourName, signed, t } from "../../ui/i18n.js";
import { COLOURS } from "./cards.js";
import { hoardPage, pressOnHoard } from "./pad-hoard.js";

/** @import {Pad, PadPage, PadTab, PadView} from "../../play/pad-types.js" */
/**
 * @typedef {{treasures: Record<string, number[]>, caves: string[], head_start: number}} PadHoard
 * @typedef {{seat: number, colour: string}} PadPlace The seat after the last is the result.
 * @typedef {{most_points: number, most_treasures: number, most_caves: Record<number, number>, goal: Record<number, number>}} PadReference
 * @typedef {{treasures: number, treasure_points: number, caves: Record<string, number>}} HoardFacts
 * @typedef {Pad<{hoards: PadHoard[]}, PadPlace, PadReference, {hoards: HoardFacts[]}>} SheepPad
 */

/** @param {number} players @returns {ReturnType<PadView["blank"]>} */
export function blank(players) {
  const hoard = () => {
    const treasures = Object.fromEntries(COLOURS.map((colour) => [colour, []]));
    return { treasures, caves: [], head_start: 0 };
  };
  return { sheet: { hoards: Array.from({ length: players }, hoard) }, place: placeAt(0) };
}

export { placeAt as resultPlace };

/** @param {SheepPad} pad @returns {PadTab[]} */
export function tabs(pad) {
  const [{ seat }, end] = [pad.place, pad.people.length];
  const open = (/** @type {number} */ next) => pad.go(placeAt(next));
  return [
    ...personTabs(pad.people, seat, open),
    resultTab({ isOpen: seat === end, open: () => open(end) }),
  ];
}

/** @param {SheepPad} pad @returns {PadPage | null} */
export function page(pad) {
  return isAtResult(pad) ? null : hoardPage(pad, (seat) => pad.go(placeAt(seat)));
}

/** @param {SheepPad} pad @returns {ReturnType<PadView["result"]>} */
export function result({ details, outcome, sheet, reference, people }) {
  const hoards = details?.hoards ?? [];
  const points = hoards.map((one) => one.treasure_points);
  const headStarts = sheet.hoards.map((one) => (one.head_start ? signed(one.head_start) : "–"));
  const cave = (/** @type {string} */ colour) => ({
    label: t("Cave: {colour}", { colour: colourName(colour) }),
    picture: `symbol-${colour}`,
    values: hoards.map(({ caves }) => (colour in caves ? signed(caves[colour]) : "–")),
  });
  const more = [
    { label: t("Head start"), picture: "start", values: headStarts },
    ...COLOURS.map(cave),
  ];
  const goal = reference.goal[people.length];
  return {
    rows: [
      { label: t("Treasures"), picture: "chest", values: points },
      ...more.filter(({ values }) => values.some((value) => value !== "–")),
    ],
    total: { label: t("Points"), picture: "trophy", values: outcome?.scores ?? [] },
    note: hoards.some(({ treasures }) => treasures >= goal)
      ? ""
      : t("Nobody has the {goal} treasures that usually end the game. Is one missing?", { goal }),
  };
}

/** @param {SheepPad} pad @param {string} key @returns {boolean} */
export function press(pad, key) {
  return !isAtResult(pad) && pressOnHoard(pad, key);
}

/** @param {number} seat @returns {PadPlace} */
function placeAt(seat) {
  return { seat, colour: COLOURS[0] };
}

/** @param {SheepPad} pad @returns {boolean} */
function isAtResult({ place, people }) {
  return place.seat === people.length;
}
