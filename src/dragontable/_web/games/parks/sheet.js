// The score sheet.

import { h } from "../../shell/dom.js";
import { tally, tallyRow } from "../../shell/players.js";
import { colourName, signed, t } from "../../shell/texts.js";

/** @import {Content} from "../../shell/dom.js" */
/** @import {ResultRow} from "../../shell/types.js" */
/** @import {ParksMatch, Row, Step} from "./types.js" */

/**
 * @param {ParksMatch} match
 * @param {number} season
 * @returns {Record<Step, {label: string, picture: string, about: string}>}
 */
export function stepsOf({ reference, view }, season) {
  const colour = view.trend[season - 1];
  const { hatch, provoke, blue, trend } = reference;
  return {
    cards: {
      label: t("Eggs and bites"),
      picture: "egg-hatched",
      about: t("Each egg hatched: {hatch}. Each angry dragon covered: {provoke}.", {
        hatch: signed(hatch),
        provoke: signed(provoke),
      }),
    },
    blue: {
      label: t("Most blue"),
      picture: "dragon-blue-calm",
      about: t("The park with the most blue dragons: {points}.", { points: signed(blue) }),
    },
    yellow: {
      label: t("Most yellow"),
      picture: "dragon-yellow-calm",
      about: t("The park with the most yellow dragons wins a legendary dragon for the tour."),
    },
    trend: {
      label: t("Trend"),
      picture: `dragon-${colour}-calm`,
      about: t("Each dragon in this season's colour, {colour}: {points}.", {
        colour: colourName(colour),
        points: signed(trend),
      }),
    },
    tour: {
      label: t("Tour"),
      picture: "tour",
      about: t("Each island draws visitors for its different kinds of dragon."),
    },
    feeding: {
      label: t("Feeding"),
      picture: "sheep",
      about: t("Every dragon needs a sheep. Each that has none costs a visitor."),
    },
  };
}

/** @param {ParksMatch} match @param {Row[]} sheet @param {number} season @returns {Content} */
export function drawSeason(match, sheet, season) {
  const rows = sheet.filter((row) => row.season === season);
  const steps = stepsOf(match, season);
  const line = (/** @type {Row} */ { step, points, seats }) => {
    const value = (/** @type {number} */ gain, /** @type {number} */ seat) =>
      step === "yellow" && seats.includes(seat) ? t("legend") : gain ? signed(gain) : "–";
    return tallyRow({ ...steps[step], values: points.map(value) });
  };
  const totals = rows[rows.length - 1].totals;
  const total = tallyRow({ label: t("Visitors"), picture: "visitor", values: totals }, true);
  return tally(
    match,
    t("Season {number}", { number: season }),
    h("tbody", {}, rows.map(line), total),
  );
}

/** The latest first. @param {ParksMatch} match @param {Row[]} sheet @returns {Content} */
export function drawSheet(match, sheet) {
  const seasons = [...new Set(sheet.map((row) => row.season))].reverse();
  return h(
    "div.seasons",
    {},
    seasons.map((season) => drawSeason(match, sheet, season)),
  );
}

/** The whole game's points, by where they came from. @param {ParksMatch} match @returns {ResultRow[]} */
export function breakdown(match) {
  const { sheet } = match.standing;
  const [first] = sheet;
  const steps = stepsOf(match, 1);
  const sum = (/** @type {Step} */ step, /** @type {number} */ seat) =>
    sheet.reduce((total, row) => total + (row.step === step ? row.points[seat] : 0), 0);
  const row = (/** @type {Step} */ step) => ({
    label: steps[step].label,
    picture: step === "trend" ? "trend" : steps[step].picture,
    values: match.chairs.map((_, seat) => signed(sum(step, seat))),
  });
  const start = first.totals.map((total, seat) => total - first.points[seat]);
  return [
    { label: t("At the start"), picture: "visitor", values: start },
    .../** @type {Step[]} */ (["cards", "blue", "trend", "tour", "feeding"]).map(row),
  ];
}
