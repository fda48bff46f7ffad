import { loadStylesheets } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { SheepBoard } from "./board.js";
import { ACTIONS, COLOURS, TREASURES } from "./cards.js";
import { chapters } from "./rules.js";

/** @import {GameSpec} from "../../play/types.js" */

/** @type {GameSpec} */
export const sheep = {
  name: () => t("Dragons and Sheep"),
  blurb: () => t("Gather sheep, trade them for treasure, and send a thief to your friends."),
  rules: chapters,
  options: () => ({
    goal: {
      label: t("Treasures that end the game"),
      about: t("It ends after fewer treasures."),
    },
    any_order: {
      label: t("Lay and play in any order"),
      about: t("You may play your action before you lay a treasure."),
    },
    mob_hits_all: {
      label: t("The mob hits everyone"),
      about: t("Whoever plays an angry mob discards half their hand too."),
    },
  }),
  async deckView() {
    const styled = loadStylesheets("play/deck.css", "games/sheep/deck.css");
    const [view] = await Promise.all([import("./deck.js"), styled]);
    return view;
  },
  async padView() {
    const [view] = await Promise.all([import("./pad.js"), loadStylesheets("games/sheep/pad.css")]);
    return view;
  },
  stylesheets: ["cards", "hand", "board", "supply", "race", "hoard", "visit"].map(
    (name) => `games/sheep/${name}.css`,
  ),
  pictures: [
    ...COLOURS.flatMap((colour) => [`back-${colour}`, `symbol-${colour}`]),
    ...[...TREASURES, ...ACTIONS, "cave", "wild", "wizard", "dragon", "symbol-any"],
    ...[
      "den",
      "shield",
      "asleep",
      "sheep",
      "two-sheep",
      "hoard-1",
      "hoard-2",
      "hoard-3",
      "hoard-4",
    ],
  ],
  board: (match) => new SheepBoard(match),
};
