// The end of a score pad: who has won, and where the points came from.

import { awaitingSums } from "../../play/pad-parts.js";
import { scoreRow, scoreTable } from "../../play/players.js";
import { h } from "../../ui/dom.js";
import { listed, t } from "../../ui/i18n.js";
import { picture, portrait } from "../../ui/widgets.js";

/** @import {Outcome, PadPage, PadView} from "../../play/pad-types.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {Keeping} from "./keeping.js" */
/** @import {OpenPad} from "./open-pad.js" */

/** @param {OpenPad} pad @param {PadView} view @param {Keeping} keeping @returns {PadPage} */
export function resultPage(pad, view, keeping) {
  const outcome = pad.isScored && pad.outcome;
  const another = h("a.button", { href: `#pad/${pad.game}`, "data-do": "new-pad" }, t("New pad"));
  return {
    name: "result",
    body: outcome ? drawResult(pad, view, outcome) : !pad.failure && awaitingSums(),
    actions: [another, outcome && keeping.drawButton()],
  };
}

/** @param {OpenPad} pad @param {PadView} view @param {Outcome} outcome @returns {Content} */
function drawResult(pad, view, outcome) {
  const { rows, total, note } = view.result(pad);
  const winners = outcome.winners.map((seat) => pad.people[seat]);
  const names = listed(winners.map(({ name }) => name));
  return [
    h(
      "div.pad-winners",
      { role: "status" },
      h(
        "span.row",
        {},
        picture("trophy"),
        winners.map((one) => portrait(one.portrait)),
      ),
      h(
        "h2",
        {},
        winners.length > 1
          ? t("{names} share the win!", { names })
          : t("{name} wins!", { name: names }),
      ),
      note && h("p", {}, note),
    ),
    scoreTable(
      { chairs: pad.people },
      t("Result"),
      h(
        "tbody",
        {},
        rows.map((row) => scoreRow(row)),
        scoreRow(total, true),
      ),
    ),
  ];
}
