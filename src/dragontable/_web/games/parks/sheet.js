// The score sheet.

import { scoreRow, scoreTable } from "../../play/players.js";
import { h } from "../../ui/dom.js";
import { colourName, signed, t } from "../../ui/i18n.js";
import { openDialog } from "../../ui/screen.js";
import { picture, portrait } from "../../ui/widgets.js";

/** @import {Chair} from "../../net/protocol.js" */
/** @import {ResultRow} from "../../play/types.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {Figures, ParksMatch, Row, Step} from "./types.js" */
/** @typedef {{chairs: {name: string, portrait: number}[], reference: Figures, view: {trend: string[]}}} SheetSource A match, or a score pad. */

/**
 * @param {SheetSource} match
 * @param {number} season
 * @returns {Record<Step, {label: string, picture: string, about: string}>}
 */
export function scoringStepsOf({ reference, view }, season) {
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

/** What "Most yellow" wins, in place of points. @returns {Content} */
export function legendPicture() {
  return picture("dragon-legend", t("Legendary dragon"));
}

/** @param {SheetSource} match @param {Row[]} sheet @param {number} season @returns {Content} */
export function drawSeason(match, sheet, season) {
  const rows = sheet.filter((row) => row.season === season);
  const steps = scoringStepsOf(match, season);
  const line = (/** @type {Row} */ { step, points, seats }) => {
    const value = (/** @type {number} */ gain, /** @type {number} */ seat) =>
      step === "yellow" && seats.includes(seat) ? legendPicture() : gain ? signed(gain) : "–";
    return scoreRow({ ...steps[step], values: points.map(value) });
  };
  const totals = rows[rows.length - 1].totals;
  const total = scoreRow({ label: t("Visitors"), picture: "visitor", values: totals }, true);
  return scoreTable(
    match,
    t("Season {number}", { number: season }),
    h("tbody", {}, scoreRow(before(rows[0], t("Before"))), rows.map(line), total),
  );
}

/**
 * The latest first.
 * @param {ParksMatch} match
 * @param {Row[]} sheet
 * @returns {Content}
 */
export function drawSheet(match, sheet) {
  const seasons = [...new Set(sheet.map((row) => row.season))].reverse();
  return h(
    "div.seasons",
    {},
    seasons.map((season) => drawSeason(match, sheet, season)),
  );
}

/**
 * The sheet as it lies on the table: each season's totals. A tap opens the rest.
 * @param {ParksMatch} match
 * @param {() => Row[]} rowsSoFar
 * @returns {Content}
 */
export function drawSeasonTotals(match, rowsSoFar) {
  const seasons = match.view.trend.map((_, index) => index + 1);
  const totals = seasons.map(
    (season) => rowsSoFar().findLast((row) => row.season === season)?.totals,
  );
  const line = (/** @type {Chair} */ chair, /** @type {number} */ seat) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, portrait(chair.portrait, chair.name)),
      totals.map((season) => h("td", {}, season?.[seat])),
    );
  const title = () => t("Score sheet");
  const body = () =>
    rowsSoFar().length
      ? drawSheet(match, rowsSoFar())
      : h("p", {}, t("No season has been scored yet."));
  const head = (/** @type {number} */ number) =>
    h("th", { scope: "col", abbr: t("Season {number}", { number }) }, number);
  return h(
    "section.score-sheet.panel",
    {},
    h(
      "table",
      {},
      h("caption", {}, title()),
      h("thead", {}, h("tr", {}, h("td"), seasons.map(head))),
      h("tbody", {}, match.chairs.map(line)),
    ),
    h(
      "button.overlay-button",
      {
        type: "button",
        "aria-label": title(),
        onclick: () => openDialog({ name: "sheet", title, body }),
      },
      picture("trophy"),
    ),
  );
}

/**
 * The whole game's points, by where they came from.
 * @param {SheetSource & {standing: {sheet: Row[]}}} match
 * @returns {ResultRow[]}
 */
export function breakdown(match) {
  const { sheet } = match.standing;
  const [first] = sheet;
  const steps = scoringStepsOf(match, 1);
  const sum = (/** @type {Step} */ step, /** @type {number} */ seat) =>
    sheet.reduce((total, row) => total + (row.step === step ? row.points[seat] : 0), 0);
  const legends = (/** @type {number} */ seat) => {
    const won = sheet.filter(({ step, seats }) => step === "yellow" && seats.includes(seat));
    return won.length ? h("span.legends-won", {}, won.map(legendPicture)) : "–";
  };
  const row = (/** @type {Step} */ step) => ({
    label: steps[step].label,
    picture: step === "trend" ? "trend" : steps[step].picture,
    values: match.chairs.map((_, seat) =>
      step === "yellow" ? legends(seat) : signed(sum(step, seat)),
    ),
  });
  return [
    before(first, t("At the start")),
    .../** @type {Step[]} */ (["cards", "blue", "yellow", "trend", "tour", "feeding"]).map(row),
  ];
}

/** @param {Row} row @param {string} label @returns {ResultRow} */
function before({ totals, points }, label) {
  return { label, picture: "visitor", values: totals.map((total, seat) => total - points[seat]) };
}
