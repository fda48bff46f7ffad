// Why a game is not rated.

import { t } from "../../ui/i18n.js";

/** @param {string[]} reasons @returns {string} */
export function whyUnrated([first]) {
  /** @type {Record<string, string>} */
  const words = {
    daily: t("Not rated: the daily deal"),
    seats: t("Not rated: one player had several seats"),
    "stand-in": t("Not rated: a bot played most of it for someone"),
    guide: t("Not rated: a guide helped"),
    "own-bot": t("Not rated: a bot that this server added"),
    practice: t("Not rated: practice"),
    rules: t("Not rated: house rules"),
    deck: t("Not rated: another deck"),
    box: t("Not rated: played with the box"),
    file: t("Not rated: read from a file"),
  };
  return words[first] ?? t("Not rated");
}
