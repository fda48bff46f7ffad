// How players are shown during a game, whichever it is.

import { h } from "../ui/dom.js";
import { labelled, listed, signed, t } from "../ui/i18n.js";
import { button, icon, picture, portrait, screenReaderText } from "../ui/widgets.js";
import { wordsOf } from "./log.js";

/** @import {Chair} from "../net/protocol.js" */
/** @import {Content, VNode} from "../ui/dom.js" */
/** @import {AnyMatch, Dock, ResultRow} from "./types.js" */

/** @param {string} level @returns {string} */
export function botName(level) {
  /** @type {Record<string, string>} */
  const names = {
    random: t("Random bot"),
    easy: t("Easy bot"),
    normal: t("Normal bot"),
    hard: t("Hard bot"),
    expert: t("Expert bot"),
    master: t("Master bot"),
  };
  const step = stepOf(level);
  return step
    ? t("Rival on step {number}", { number: step })
    : (names[level] ?? level.replace(/^own:/, ""));
}

/** Of the ladder, or 0 for any other bot. @param {string | null} level @returns {number} */
export function stepOf(level) {
  return Number(level?.match(/^rival:step=(\d+)$/)?.[1] ?? 0);
}

/**
 * @param {AnyMatch} match
 * @param {number} seat
 * @param {{points: number, words: string, sign: string}} score
 * @param {Content} [badges]
 * @returns {VNode}
 */
export function nameplate(match, seat, score, badges) {
  const chair = match.chairs[seat];
  const isAwaited = match.view.to_act.includes(seat);
  return h(
    "div.nameplate",
    {},
    h(
      "span.avatar",
      { "data-anchor": `player-${seat}`, is: { away: chair.away } },
      portrait(chair.portrait),
      isAwaited && mark("hourglass", t("still choosing")),
    ),
    h(
      "h2",
      {},
      h("bdi", {}, chair.name),
      seat === match.seat && chair.mine && !match.isShared && h("small.you", {}, t("you")),
      chair.level && mark("bot", botName(chair.level)),
      chair.guided && mark("guide", t("A guide for {name}", { name: chair.name })),
      chair.head_start > 0 && mark("flag", labelled(t("Head start"), signed(chair.head_start))),
      chair.hints &&
        !chair.guided &&
        mark("bulb", t("{name} may ask for hints", { name: chair.name })),
      chair.stand_in_plays && mark("bot", t("A bot is playing for {name}.", { name: chair.name })),
      chair.away && h("small", {}, t("away")),
    ),
    badges,
    h(
      "span.score",
      { "data-anchor": `score-${seat}`, title: score.words },
      picture(score.sign),
      h("b", { key: score.points, "aria-hidden": true }, score.points),
      screenReaderText(score.words),
    ),
  );
}

/** @param {string} name An icon. @param {string} words @returns {VNode} */
function mark(name, words) {
  const props = { key: name, "data-mark": name, role: "img", "aria-label": words, title: words };
  return h("span.mark", props, icon(name));
}

/**
 * The dock of someone with nothing to do.
 * @param {AnyMatch} match
 * @returns {Dock}
 */
export function waiting(match) {
  const awaited = match.view.to_act.filter((seat) => seat !== match.seat);
  const chairs = awaited.map((seat) => match.chairs[seat]);
  const names = listed(chairs.map(nameAndState));
  const wait = awaited.length ? t("Waiting for {names}…", { names }) : t("One moment…");
  const isPlayer = match.chairs.some((chair) => chair.mine);
  const isForBots =
    chairs.length > 0 && chairs.every((chair) => chair.kind === "bot" || chair.stand_in_plays);
  const last = match.log.entries.at(-1);
  const skip = () => match.skip(!match.isSkipping);
  return {
    prompt: isPlayer || match.isUnattended ? wait : `${t("You are watching.")} ${wait}`,
    detail: last && wordsOf(last),
    actions: [
      isForBots &&
        button(t("Skip ahead"), skip, { id: "skip", icon: "skip", pressed: match.isSkipping }),
    ],
  };
}

/** @param {Chair} chair @returns {string} */
function nameAndState({ name, away, stand_in_plays: hasStandIn }) {
  if (hasStandIn) return t("the bot playing for {name}", { name });
  return away ? `${name} (${t("away")})` : name;
}

/**
 * A table with a column for each player.
 * @param {{chairs: {name: string, portrait: number}[]}} match
 * @param {string} caption
 * @param {Content} body
 * @returns {VNode}
 */
export function scoreTable(match, caption, body) {
  const heads = match.chairs.map((chair) =>
    h("th", { scope: "col" }, portrait(chair.portrait), h("bdi", {}, chair.name)),
  );
  return h(
    "table.score-table",
    { style: { "--players": match.chairs.length } },
    h("caption", {}, caption),
    h("thead", {}, h("tr", {}, h("td"), heads)),
    body,
  );
}

/** @param {ResultRow} row @param {boolean} [isTotal] @returns {VNode} */
export function scoreRow({ label, picture: sign, values }, isTotal = false) {
  return h(
    "tr",
    { is: { total: isTotal } },
    h("th", { scope: "row" }, h("div", {}, picture(sign), h("span", {}, label))),
    values.map((value) => h("td", {}, value)),
  );
}
