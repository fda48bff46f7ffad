// The score pad: for each season its eggs and bites, the islands, and the scoring.

import { resultTab } from "../../play/pad-parts.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { picture } from "../../ui/widgets.js";
import { cardsPage } from "./pad-cards.js";
import { islandsPage, pressOnIslands } from "./pad-islands.js";
import { stepPage, summaryPage } from "./pad-scoring.js";
import { blankSeason, sheetSourceOf } from "./pad-seasons.js";
import { breakdown } from "./sheet.js";

/** @import {PadPage, PadTab, PadView} from "../../play/pad-types.js" */
/** @import {PadPlace, PadReference, ParksPad} from "./pad-types.js" */

/** @type {PadPlace} */
const START = { season: 0, part: "cards", seat: 0, cursor: 0, scored: 0 };

/** @param {number} players @param {PadReference} reference @returns {ReturnType<PadView["blank"]>} */
export function blank(players, reference) {
  return { sheet: { seasons: [blankSeason(players, reference.usual_trend[0])] }, place: START };
}

/** @returns {PadPlace} */
export function resultPlace() {
  return { ...START, season: 2, part: "result", scored: 3 };
}

/** @param {ParksPad} pad @returns {PadTab[]} */
export function tabs(pad) {
  const { sheet, place, reference } = pad;
  const notYet = t("Score season {number} first.", { number: place.scored + 1 });
  const seasons = reference.usual_trend.map((usual, season) => {
    const label = t("Season {number}", { number: season + 1 });
    const trend = sheet.seasons[season]?.trend ?? usual;
    return {
      name: `season-${season + 1}`,
      label,
      sign: [
        picture(`dragon-${trend}-calm`),
        h("span.season-name", { "data-number": season + 1 }, h("span", {}, label)),
      ],
      isOpen: place.season === season && place.part !== "result",
      open: () => openSeason(pad, season),
      why: season > place.scored && notYet,
    };
  });
  const [isOpen, why] = [place.part === "result", place.scored < seasons.length && notYet];
  return [...seasons, resultTab({ isOpen, why, open: () => pad.go({ part: "result" }) })];
}

/** @param {ParksPad} pad @returns {PadPage | null} */
export function page(pad) {
  const { part, season } = pad.place;
  if (part === "result") return null;
  if (part === "cards") return cardsPage(pad);
  if (part === "islands") return islandsPage(pad);
  return part === "summary"
    ? summaryPage(pad, () => openSeason(pad, season + 1))
    : stepPage(pad, part);
}

/** @param {ParksPad} pad @returns {ReturnType<PadView["result"]>} */
export function result(pad) {
  const { scores = [], winners = [] } = pad.outcome ?? {};
  const level = scores.filter((score) => score === scores[winners[0]]);
  return {
    rows: breakdown({ ...sheetSourceOf(pad), standing: { sheet: pad.details?.rows ?? [] } }),
    total: { label: t("Visitors"), picture: "visitor", values: scores },
    note: level.length > winners.length ? t("Level on visitors, so the fewest dragons win.") : "",
  };
}

/** @param {ParksPad} pad @param {string} key @returns {boolean} */
export function press(pad, key) {
  return pad.place.part === "islands" && pressOnIslands(pad, key);
}

/** @param {ParksPad} pad @param {number} season */
function openSeason(pad, season) {
  const added = blankSeason(pad.people.length, pad.reference.usual_trend[season]);
  const part = season < pad.place.scored ? "summary" : "cards";
  pad.change(({ seasons }) => (seasons[season] ??= added), { season, part });
}
