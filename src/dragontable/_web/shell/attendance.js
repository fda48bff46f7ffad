// Seats that keep the table waiting, and the bots that stand in for them.

import { chime } from "./chime.js";
import { h } from "./dom.js";
import { closeDialog, isOpen, tell } from "./screen.js";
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
    // While this device owes a move itself, nobody is keeping it waiting.
    if (chair.mine || !chair.overdue || sitting.game?.match.isCalled) return null;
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

/** @param {Table} before @param {Table} after */
export function tellOfSeats(before, after) {
  const pairs = after.chairs.flatMap((now) =>
    before.chairs.filter(({ id }) => id === now.id).map((was) => ({ was, now })),
  );
  if (isOpen("seat-link") && pairs.some(hasMoved)) closeDialog();
  const moved = pairs.find(hasMoved)?.now;
  if (moved) tell(t("{name} now plays on another device.", { name: moved.name }));
  if (moved || after.stage !== "playing" || before.stage !== "playing") return;
  if (pairs.some(({ was, now }) => isWarned(now) && !isWarned(was))) chime();
  const news = pairs.map(({ was, now }) => newsOfSeat(was, now)).filter(Boolean);
  if (!after.hosting && (before.tempo !== after.tempo || before.timer !== after.timer)) {
    news.push(t("The host has changed the time for a move. See the settings."));
  }
  if (news.length) tell(news.join(" "));
}

/** @param {{was: Chair, now: Chair}} pair @returns {boolean} */
function hasMoved({ was, now }) {
  return was.mine && !now.mine && now.kind === "person";
}

/** @param {Chair} chair @returns {boolean} */
function isWarned(chair) {
  return chair.mine && chair.stand_in && !chair.stand_in_plays;
}

/** @param {Chair} was @param {Chair} now @returns {string} */
function newsOfSeat(was, now) {
  const { name } = now;
  if (now.times_late > was.times_late)
    return t("Time ran out, so a bot moved for {name}.", { name });
  if (now.mine) return "";
  if (was.stand_in && !now.stand_in) return t("{name} is back.", { name });
  if (now.stand_in_plays && !was.stand_in_plays) return t("A bot is playing for {name}.", { name });
  if (now.stand_in && !was.stand_in)
    return t("{name} has a few seconds to answer first.", { name });
  return "";
}
