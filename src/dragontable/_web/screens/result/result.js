// The final screen.

import { hostOffers, welcome } from "../../net/host.js";
import { recordButton } from "../../play/layout.js";
import { scoreRow, scoreTable, stepOf } from "../../play/players.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { goTo } from "../../ui/navigation.js";
import { button, picture } from "../../ui/widgets.js";
import { challenge } from "../shared/solo.js";
import { Ending } from "./ending.js";
import { soundFanfare } from "./fanfare.js";
import { drawLeadChart } from "./lead-chart.js";
import { drawMoment } from "./moment.js";
import { headline, whoWon } from "./outcome.js";
import { drawCompliments, drawPodium } from "./podium.js";
import { rematchButton } from "./rematch.js";
import { drawRewards } from "./rewards.js";

/** @import {Table} from "../../net/protocol.js" */
/** @import {AnyMatch, Board, Dock, TableClient} from "../../play/types.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @import {Part} from "./ending.js" */

/**
 * All of it is drawn. The stylesheet shows as many parts at once as there is room for.
 * @param {AnyMatch} match
 * @param {Board} board
 * @param {Table} table
 * @returns {Content}
 */
export function drawResult(match, board, { code }) {
  const ending = Ending.of(match, code);
  const { story, isLoading } = ending;
  soundFanfare(match, code, ending);
  const { rows, unit, tieBreak, more } = board.result();
  const total = scoreRow({ label: unit, picture: "trophy", values: match.view.scores }, true);
  const points = [...rows.map((row) => scoreRow(row)), total];
  const isUntold = !story && !isLoading;
  return h(
    "section.result.panel",
    {
      is: { untold: isUntold, few: match.chairs.length <= 3 },
      "data-part": isUntold && ending.part === "story" ? "podium" : ending.part,
      style: { "--players": match.chairs.length, "--rows": points.length },
    },
    h("h2", {}, headline(match)),
    tieBreak && h("p.tie-break", {}, tieBreak),
    drawTabs(ending),
    drawPodium(match),
    !isUntold && drawCompliments(match, story),
    story && drawLeadChart(story, match.chairs),
    drawMoment(match, code, ending),
    scoreTable(match, t("Where the points came from"), h("tbody", {}, points)),
    more && h("div.more-points", {}, more),
  );
}

/** @param {TableClient} client @param {Table} table @param {AnyMatch} match @returns {Dock} */
export function resultDock(client, table, match) {
  const open = (/** @type {string} */ page) => () => goTo(`${page}/${table.code}`);
  return {
    prompt: whoWon(match),
    detail: table.rematch ? t("A rematch has begun.") : drawRewards(match, table),
    actions: [
      recordButton(table.code),
      button(t("Replay"), open("replay"), { id: "replay" }),
      hostOffers(table.game, "coach") && button(t("Review"), open("review"), { id: "review" }),
      onwardButton(table, match) || rematchButton(client, table),
    ],
  };
}

/** After a daily deal, or a win over one rival, something else follows than the same again. @param {Table} table @param {AnyMatch} match @returns {Content} */
function onwardButton({ game, daily, chairs, practice, rematch }, { view }) {
  const own = chairs.findIndex(({ mine }) => mine);
  if (own < 0 || rematch) return null;
  const options = { id: "onward", primary: true };
  if (daily) return button(t("See par"), () => goTo(`daily/${game}/${daily}`), options);
  const step = chairs.length === 2 && !practice ? stepOf(chairs[1 - own].level) : 0;
  const next = step > 0 && view.winners.join() === `${own}` && welcome.games[game].rivals[step];
  const words = next && t("Next: {name}", { name: next.name });
  return words && button(words, () => challenge(game, step + 1), options);
}

/** @param {Ending} ending @returns {VNode} */
function drawTabs(ending) {
  const tab = (/** @type {Part} */ part, /** @type {string} */ sign, /** @type {string} */ label) =>
    h(
      "button",
      {
        type: "button",
        "data-do": `show-${part}`,
        "aria-pressed": ending.part === part,
        onclick: () => ending.show(part),
      },
      picture(sign),
      h("span", {}, label),
    );
  return h(
    "div.result-tabs",
    { role: "group", "aria-label": t("Parts of the result") },
    tab("podium", "trophy", t("Overview")),
    tab("story", "trend", t("Story")),
    tab("points", "coins", t("Points")),
  );
}
