// The page of the score pad that lies open during a season: its trend, and eggs and bites.

import { nextButton, personLabel, stepper } from "../../play/pad-parts.js";
import { h } from "../../ui/dom.js";
import { capitalised, colourName, labelled, signed, t } from "../../ui/i18n.js";
import { picture, select } from "../../ui/widgets.js";

/** @import {PadPage} from "../../play/pad-types.js" */
/** @import {VNode} from "../../ui/dom.js" */
/** @import {ParksPad} from "./pad-types.js" */

/** @param {ParksPad} pad @returns {PadPage} */
export function cardsPage(pad) {
  const { hatch, provoke } = pad.reference;
  const season = t("Season {number}", { number: pad.place.season + 1 });
  const meaning = (/** @type {string} */ sign, /** @type {string} */ words) =>
    h("span.pad-tally", {}, picture(sign), words);
  const toIslands = () => pad.go({ part: "islands", seat: 0, cursor: 0 });
  return {
    name: "cards",
    body: [
      h("h2", {}, labelled(season, t("Eggs and bites"))),
      h("small", {}, t("Tap them in as they happen, or just set the visitors.")),
      h(
        "small.pad-meanings",
        {},
        meaning("egg-hatched", labelled(t("Hatching"), signed(hatch))),
        meaning("dragon-red-angry", labelled(t("Bites"), signed(provoke))),
        meaning("visitor", t("Visitors")),
      ),
      pad.people.map((_, seat) => drawCounts(pad, seat)),
      drawTrend(pad),
    ],
    actions: [nextButton(t("Enter the islands"), toIslands)],
  };
}

/** @param {ParksPad} pad @returns {VNode} */
function drawTrend(pad) {
  const { season } = pad.place;
  const choose = (/** @type {string} */ colour) =>
    pad.change(({ seasons }) => (seasons[season].trend = colour));
  return h(
    "label.pad-trend",
    {},
    picture("trend"),
    h("strong", {}, t("Trend")),
    select(
      pad.reference.colours.map((colour) => [colour, capitalised(colourName(colour))]),
      pad.sheet.seasons[season].trend,
      choose,
    ),
  );
}

/** @param {ParksPad} pad @param {number} seat @returns {VNode} */
function drawCounts(pad, seat) {
  const { people, reference, place } = pad;
  const park = pad.sheet.seasons[place.season].parks[seat];
  const count = (
    /** @type {"hatched" | "bites" | "correction"} */ name,
    /** @type {string} */ label,
    /** @type {string} */ sign,
    /** @type {{value?: number | string, canFall?: boolean, canRise?: boolean}} */ special = {},
  ) => {
    const value = park[name] ?? 0;
    const usual = { value, canFall: value > 0, canRise: value < reference.most_covered };
    return stepper(
      {
        name,
        label: labelled(people[seat].name, label),
        sign: picture(sign),
        ...usual,
        ...special,
      },
      (by) => pad.change(({ seasons }) => (seasons[place.season].parks[seat][name] = value + by)),
    );
  };
  // A season's first row is the one for its cards.
  const visitors = pad.details?.rows.find((row) => row.season === place.season + 1)?.totals[seat];
  return h(
    "div.pad-counts",
    { "data-seat": seat },
    personLabel(people[seat]),
    count("correction", t("Visitors"), "visitor", {
      value: visitors ?? "…",
      canFall: visitors !== 0 && (park.correction ?? 0) > -reference.most_correction,
      canRise: (park.correction ?? 0) < reference.most_correction,
    }),
    count("hatched", t("Eggs hatched"), "egg-hatched"),
    count("bites", t("Bites"), "dragon-red-angry"),
  );
}
