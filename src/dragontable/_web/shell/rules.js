import { TITLES } from "../games/titles.js";
import { h } from "./dom.js";
import { openDialog } from "./screen.js";
import { t } from "./texts.js";

/** @import {Board} from "./types.js" */

/**
 * During a game, the player aid comes first.
 * @param {string} game
 * @param {Board} [board]
 */
export function openRules(game, board) {
  openDialog({
    name: "rules",
    title: TITLES[game].name,
    body: () => [
      board && h("section.aid", {}, h("h3", {}, t("At a glance")), board.aid()),
      TITLES[game].rules(),
    ],
  });
}
