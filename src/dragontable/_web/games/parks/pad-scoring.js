// A season's scoring on the score pad: one step at a time, and then all of it.

import { awaitingSums, backButton, nextButton, personLabel } from "../../play/pad-parts.js";
import { h } from "../../ui/dom.js";
import { labelled, signed, t, tn } from "../../ui/i18n.js";
import {
  button,
  gainBadge,
  icon,
  iconButton,
  picture,
  screenReaderText,
} from "../../ui/widgets.js";
import { islandsOf, sheetSourceOf } from "./pad-seasons.js";
import { islandTile } from "./pieces.js";
import { drawSeason, legendPicture, scoringStepsOf } from "./sheet.js";

/** @import {PadPage} from "../../play/pad-types.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @import {PadPlace, ParkFacts, ParksPad, ScoringStep} from "./pad-types.js" */
/** @import {Face, Row} from "./types.js" */

/** @type {PadPlace["part"][]} */
const PARTS = ["islands", "blue", "yellow", "trend", "tour", "feeding", "summary"];

/** @param {ParksPad} pad @param {ScoringStep} step @returns {PadPage} */
export function stepPage(pad, step) {
  const { season, scored } = pad.place;
  const { label, about, picture: sign } = scoringStepsOf(sheetSourceOf(pad), season + 1)[step];
  const row = pad.details?.rows.find((one) => one.season === season + 1 && one.step === step);
  const parks = pad.details?.seasons[season];
  const number = PARTS.indexOf(step);
  const go = (/** @type {PadPlace["part"]} */ part) =>
    pad.go({ part, scored: part === "summary" ? Math.max(scored, season + 1) : scored });
  const progress = t("Step {number} of {count}", { number, count: PARTS.length - 2 });
  return {
    name: step,
    body: [
      h(
        "div.pad-step",
        { role: "status" },
        picture(sign),
        h("h2", {}, label),
        h("small", {}, progress),
        h("p", {}, about, " ", step === "yellow" && legendHint(row)),
      ),
      row && parks
        ? seatsInOrder(row).map((seat) => drawPark(pad, step, row, parks[seat], seat))
        : awaitingSums(),
    ],
    actions: [
      backButton(() => go(PARTS[number - 1])),
      iconButton("skip", t("Skip"), () => go("summary")),
      nextButton(t("Next"), () => go(PARTS[number + 1])),
    ],
  };
}

/** @param {ParksPad} pad @param {() => void} toNextSeason @returns {PadPage} */
export function summaryPage(pad, toNextSeason) {
  const { season } = pad.place;
  const toIslands = () => pad.go({ part: "islands", seat: 0, cursor: 0 });
  return {
    name: "summary",
    body: [
      pad.details?.seasons[season]
        ? drawSeason(sheetSourceOf(pad), pad.details.rows, season + 1)
        : awaitingSums(),
      h(
        "div.row.pad-corrections",
        {},
        button(t("Correct the islands"), toIslands, { id: "islands" }),
        button(t("Eggs and bites"), () => pad.go({ part: "cards" }), { id: "cards" }),
      ),
    ],
    actions: [
      button(t("Step by step"), () => pad.go({ part: "blue" }), { id: "steps" }),
      season + 1 < pad.reference.usual_trend.length
        ? nextButton(t("Next season"), toNextSeason)
        : nextButton(t("See who won"), () => pad.go({ part: "result" })),
    ],
  };
}

/** Those whom a step concerns come first, so that a phone shows them. @param {Row} row @returns {number[]} */
function seatsInOrder({ seats, totals }) {
  return [...new Set([...seats, ...totals.keys()])];
}

/** @param {Row | undefined} row @returns {string} */
function legendHint(row) {
  return row?.seats.length ? t("A star marks the best island. Tap another to move it.") : "";
}

/** @param {ParksPad} pad @param {ScoringStep} step @param {Row} row @param {ParkFacts} facts @param {number} seat @returns {VNode} */
function drawPark(pad, step, row, facts, seat) {
  const colour = step === "trend" ? pad.sheet.seasons[pad.place.season].trend : step;
  const isAboutColour = colour in facts.colours;
  const highlighted = (/** @type {string} */ thing) =>
    isAboutColour ? thing === colour : step === "tour" ? thing in facts.colours : thing !== "egg";
  const choosesLegend = step === "yellow" && facts.legend !== null;
  const island = (/** @type {Face} */ face, /** @type {number} */ index) => {
    const hasLegend = ["yellow", "tour"].includes(step) && facts.legend === index;
    const above = hasLegend && h("span.pad-legend", {}, legendPicture());
    const tile = islandTile(index, face, { highlighted, above });
    if (choosesLegend) return drawLegendChoice(pad, facts, seat, index, tile);
    const { kinds, tour } = facts.islands[index];
    const words = labelled(tn("{count} kind", "{count} kinds", kinds), signed(tour));
    return h("div", {}, tile, step === "tour" && h("small", {}, words));
  };
  return h(
    "div.pad-scored",
    { key: seat, "data-seat": seat, is: { gains: row.points[seat] > 0 || choosesLegend } },
    h(
      "div.pad-scored-head",
      {},
      personLabel(pad.people[seat]),
      isAboutColour && tally(`dragon-${colour}-calm`, t("Dragons"), facts.colours[colour]),
      step === "feeding" && [
        tally("dragon-green-calm", t("Dragons"), facts.dragons),
        tally("sheep", t("Sheep"), facts.sheep),
      ],
      row.points[seat] !== 0 && gainBadge(row.points[seat]),
      tally("visitor", t("Visitors"), row.totals[seat]),
    ),
    h("div.pad-scored-islands", {}, islandsOf(pad, seat).map(island)),
  );
}

/** @param {string} sign @param {string} label @param {number} count @returns {VNode} */
function tally(sign, label, count) {
  return h("b.pad-tally", { title: label }, picture(sign), screenReaderText(label), count);
}

/** @param {ParksPad} pad @param {ParkFacts} facts @param {number} seat @param {number} island @param {Content} tile @returns {VNode} */
function drawLegendChoice(pad, facts, seat, island, tile) {
  const gain = facts.islands[island].legend_gain;
  const isBest = gain === facts.islands[facts.best_legend].legend_gain;
  const choose = () =>
    pad.change(({ seasons }) => (seasons[pad.place.season].parks[seat].legend = island));
  return h(
    "button",
    { type: "button", "aria-pressed": facts.legend === island, onclick: choose },
    tile,
    screenReaderText(t("Island {number}.", { number: island + 1 })),
    h("small", {}, isBest && [icon("star"), screenReaderText(t("best"))], signed(gain)),
  );
}
