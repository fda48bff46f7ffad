// The player aid as a print job: two to a sheet, around what the game puts on it.

import { GAMES } from "../../games/registry.js";
import { welcome } from "../../net/host.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";

/** @import {PrintJob, PrintView} from "../../play/deck-types.js" */

export const AID = "aid";

/** @param {PrintView} printView @returns {PrintJob} */
export function aidJob(printView) {
  return {
    id: AID,
    label: t("Player aid"),
    width: 186,
    height: 126,
    twoSided: false,
    advice: [t("A sheet has two aids. For more players, print more copies.")],
    piecesOf(deck) {
      const name = GAMES[deck.game].name();
      const body = printView.drawAid(deck, welcome.games[deck.game]);
      const front = h("div.printed-aid", {}, h("h2", {}, name), body);
      return Array(2).fill({ name, look: AID, front });
    },
  };
}
