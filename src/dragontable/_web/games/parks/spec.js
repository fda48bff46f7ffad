import { loadStylesheets } from "../../ui/dom.js";
import { colourName, t } from "../../ui/i18n.js";
import { ParksBoard } from "./board.js";
import { chapters } from "./rules.js";

/** @import {GameSpec} from "../../play/types.js" */

const COLOURS = ["black", "green", "red", "blue", "yellow"];

/** @type {GameSpec} */
export const parks = {
  name: () => t("Dragon Parks"),
  blurb: () => t("Stack see-through cards on your islands, hatch dragons and draw the crowds."),
  rules: chapters,
  options: () => ({
    trend: {
      label: t("Trend"),
      about: t("The colour of dragon that is in fashion in each season."),
      series: {
        labels: [1, 2, 3].map((number) => t("Season {number}", { number })),
        nameOf: colourName,
      },
    },
  }),
  async deckView() {
    const styled = loadStylesheets("play/deck.css", "games/parks/deck.css");
    const [view] = await Promise.all([import("./deck.js"), styled]);
    return view;
  },
  async padView() {
    const [view] = await Promise.all([import("./pad.js"), loadStylesheets("games/parks/pad.css")]);
    return view;
  },
  stylesheets: ["pieces", "board", "park", "figures", "sheet", "dock"].map(
    (name) => `games/parks/${name}.css`,
  ),
  pictures: [
    ...COLOURS.flatMap((colour) => [`dragon-${colour}-calm`, `dragon-${colour}-angry`]),
    ...["dragon-legend", "egg", "egg-hatched", "bite", "sheep", "two-sheep", "visitor"],
    ...["visitor-2", "visitor-3", "boat", "crown", "heart", "tour"],
  ],
  board: (match) => new ParksBoard(match),
};
