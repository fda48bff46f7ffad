import { TITLES } from "../games/titles.js";
import { h } from "./dom.js";
import { openDialog } from "./screen.js";
import { t } from "./texts.js";

/** @import {Content} from "./dom.js" */
/** @import {Board} from "./types.js" */

/**
 * During a game, the player aid comes first.
 * @param {string} game
 * @param {Board} [board]
 * @param {Content} [deck]
 */
export function openRules(game, board, deck) {
  openDialog({
    name: "rules",
    title: TITLES[game].name,
    body: () => [
      deck,
      board && h("section.aid", {}, h("h3", {}, t("At a glance")), board.aid()),
      TITLES[game].rules(),
    ],
  });
}
