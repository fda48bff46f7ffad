// Seats that keep the table waiting, and the bots that stand in for them.

import { h } from "./dom.js";
import { t } from "./texts.js";
import { button } from "./widgets.js";

/** @import {Content} from "./dom.js" */
/** @import {Sitting} from "./sitting.js" */
/** @import {Chair, Table} from "./types.js" */

/** @param {Sitting} sitting @param {Table} table @returns {Content} */
export function drawAttendance(sitting, table) {
  const own = table.chairs.filter(({ mine }) => mine);
  if (table.stage !== "playing" || !own.length) return null;
  const offers = table.chairs.map((chair) => {
    const ask = (/** @type {string} */ type) => () => sitting.ask({ type, chair: chair.id });
    const { name } = chair;
    if (chair.mine && chair.stand_in) {
      return offer(chair, standInWords(chair, own.length > 1), t("I am here"), ask("reclaim"));
    }
    if (chair.mine || !chair.overdue) return null;
    const words = chair.away
      ? t("{name} is away.", { name })
      : t("{name} is taking a while.", { name });
    return offer(chair, words, t("Let a bot play"), ask("hand-over"));
  });
  return offers.some(Boolean) && h("div.attendances", {}, offers);
}

/** @param {Chair} chair @param {boolean} isShared @returns {string} */
function standInWords({ name, stand_in_plays: isPlaying }, isShared) {
  if (!isPlaying) return t("{name}, a bot is about to play for you.", { name });
  return isShared ? t("A bot is playing for {name}.", { name }) : t("A bot is playing for you.");
}

/** @param {Chair} chair @param {string} words @param {string} label @param {() => unknown} action @returns {import("./dom.js").Shape} */
function offer({ id, mine }, words, label, action) {
  return h(
    "div.attendance",
    { key: id, is: { mine } },
    h("p", { role: "alert" }, words),
    button(label, action, { id: mine ? "reclaim" : "hand-over", icon: mine ? "person" : "bot" }),
  );
}

/** @param {Table} table @returns {boolean} Whether a bot is about to take one of our seats. */
export function isWarned({ chairs }) {
  return chairs.some((chair) => chair.mine && chair.stand_in && !chair.stand_in_plays);
}

/** @param {Table} before @param {Table} after @returns {string} */
export function newsOfSeats(before, after) {
  if (after.stage !== "playing" || before.stage !== "playing") return "";
  const news = after.chairs.map((chair, seat) => newsOfSeat(before.chairs[seat], chair));
  if (before.tempo !== after.tempo || before.timer !== after.timer) {
    news.push(
      after.hosting ? "" : t("The host has changed the time for a move. See the settings."),
    );
  }
  return news.filter(Boolean).join(" ");
}

/** @param {Chair} was @param {Chair} now @returns {string} */
function newsOfSeat(was, now) {
  const { name } = now;
  if (was.mine && !now.mine) return t("{name} now plays on another device.", { name });
  if (now.times_late > was.times_late)
    return t("Time ran out, so a bot moved for {name}.", { name });
  if (was.stand_in && !now.stand_in) return t("{name} is back.", { name });
  if (now.stand_in && !was.stand_in && !now.mine)
    return t("A bot is playing for {name}.", { name });
  return "";
}
