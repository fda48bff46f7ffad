// A player's games of one kind, and what they add up to.

import { GAMES } from "../../games/registry.js";
import { hostOffers, request } from "../../net/host.js";
import { botName } from "../../play/players.js";
import { h } from "../../ui/dom.js";
import { capitalised, language, listed, signed, t, tn } from "../../ui/i18n.js";
import { goTo } from "../../ui/navigation.js";
import { openConfirmation } from "../../ui/screen.js";
import { button, icon, iconButton, picture, screenReaderText } from "../../ui/widgets.js";
import { drawFigures, drawRecord, panel } from "../shared/pages.js";
import { openLobby } from "../shared/set-up.js";
import { whyUnrated } from "../shared/unrated.js";
import { dayOf, drawRecordKey, drawTrend, ratingOf } from "./figures.js";

/** @import {Achievement, History, Mark, PlayedGame} from "../../net/players.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */

/** @param {string} game @param {History} history @param {() => unknown} loadOlder @param {() => unknown} reload @returns {Content} */
export function drawHistory(game, history, loadOlder, reload) {
  const { played, achievements, games, older } = history;
  const earned = achievements.filter((one) => one.earned).length;
  return [
    played ? drawTotals(history) : drawNothingYet(game),
    h(
      "div.columns",
      {},
      played > 0 && [drawRating(history), hostOffers(game, "coach") && drawAccuracy(history)],
      played > 0 && drawBots(history),
      achievements.length > 0 &&
        panel(
          "achievements",
          t("Achievements: {count} of {total}", { count: earned, total: achievements.length }),
          h("ul.achievements", {}, achievements.map(drawAchievement)),
        ),
    ),
    played > 0 &&
      panel(
        "games",
        t("Finished games"),
        h(
          "ul.played-games",
          {},
          games.map((one) => drawGame(game, one, reload)),
        ),
        older && button(t("Older games"), loadOlder, { id: "older" }),
      ),
  ];
}

/** @param {string} game @returns {VNode} */
function drawNothingYet(game) {
  const play = async () => goTo(await openLobby(game));
  return h(
    "section.panel.nothing-yet",
    {},
    picture("egg"),
    h("p", {}, t("Your finished games of {game} will be here.", { game: GAMES[game].name() })),
    button(t("Play"), play, { id: "play", primary: true }),
  );
}

/** @param {History} history @returns {VNode} */
function drawTotals(history) {
  const { played, won, best } = history;
  const score = (/** @type {Mark} */ { value, code, finished }) =>
    h("a", { href: `#${code}` }, h("b", {}, value), h("small", {}, dayOf(finished)));
  return h(
    "section.panel",
    { "data-part": "totals", "aria-label": t("Overview") },
    drawFigures([
      [t("Played"), played],
      [t("Won"), [won, h("small", {}, percent((100 * won) / played))]],
      [t("Rating"), ratingOf(history)],
    ]),
    best.length > 0 && h("div.best-scores", {}, h("h2", {}, t("Best scores")), best.map(score)),
  );
}

/** @param {History} history @returns {VNode} */
function drawRating({ ratings, bots, provisional }) {
  const values = ratings.map(({ value }) => value);
  const all = bots.map(({ level, rating }) => ({ value: rating ?? 0, label: botName(level) }));
  // The bots within the line's range, and the nearest on either side.
  const from = all.findLastIndex(({ value }) => value <= Math.min(...values));
  const until = all.findIndex(({ value }) => value >= Math.max(...values));
  const lines = all.slice(Math.max(from, 0), until < 0 ? undefined : until + 1);
  return panel(
    "rating",
    t("Rating"),
    ratings.length > 0 && drawTrend(ratings, lines, (value) => String(Math.round(value))),
    h(
      "small",
      {},
      t("It follows your games with the usual rules and no help. The bots' ratings never change."),
      " ",
      ratings.length > 0 && provisional && t("The question mark goes once it has settled."),
    ),
  );
}

/** @param {History} history @returns {VNode} */
function drawAccuracy({ accuracies }) {
  const lines = [0, 50, 100].map((value) => ({ value, label: percent(value) }));
  return panel(
    "accuracy",
    t("Accuracy"),
    accuracies.length > 0 && drawTrend(accuracies, lines, percent),
    h("small", {}, t("Each game that is reviewed adds a point.")),
  );
}

/** @param {History} history @returns {VNode} */
function drawBots({ bots }) {
  const row = (/** @type {History["bots"][0]} */ { level, rating, record }) =>
    h("li", {}, h("span", {}, botName(level), " ", h("small", {}, rating)), drawRecord(record));
  return panel("bots", t("Against the bots"), h("ul.records", {}, bots.map(row)), drawRecordKey());
}

/** @param {Achievement} achievement @returns {VNode} */
function drawAchievement({ name, picture: sign, title, about, earned }) {
  return h(
    "li",
    { key: name, is: { earned } },
    picture(sign),
    h("span", {}, h("strong", {}, title), h("small", {}, about)),
    earned
      ? h("a", { href: `#${earned.code}` }, icon("check"), dayOf(earned.finished))
      : screenReaderText(t("Not yet")),
  );
}

/** @param {string} game @param {PlayedGame} played @param {() => unknown} reload @returns {VNode} */
function drawGame(game, played, reload) {
  const { code, chairs, seat, won, finished, accuracy } = played;
  const others = chairs.filter((_, index) => index !== seat).map(({ name }) => name);
  const link = (/** @type {string} */ page, /** @type {string} */ label) =>
    h("a.button", { href: `#${page}/${code}` }, label);
  const facts = [dayOf(finished), ratingWords(played)];
  if (accuracy !== null) facts.push(t("Accuracy: {percent}", { percent: percent(accuracy) }));
  return h(
    "li",
    { key: `${code} ${finished}`, is: { won } },
    drawPlace(played),
    h(
      "span.about",
      {},
      h(
        "strong",
        {},
        chairs.length
          ? t("With {names}", { names: listed(others) })
          : t("This table has been deleted."),
      ),
      h("small", {}, capitalised(facts.join(" · "))),
    ),
    chairs.length > 0 &&
      h(
        "span.row",
        {},
        played.unrated.includes("box")
          ? [link(`pad/${game}`, t("Score pad")), drawRemoval(game, code, reload)]
          : [link("replay", t("Replay")), hostOffers(game, "coach") && link("review", t("Review"))],
      ),
  );
}

/** Of a game played with the box. @param {string} game @param {string} id @param {() => unknown} reload @returns {VNode} */
function drawRemoval(game, id, reload) {
  const ask = () =>
    openConfirmation({
      title: t("Take this game out of the history?"),
      words: t("It then counts for nobody on this device."),
      no: t("Never mind"),
      yes: t("Take it out"),
      action: () => request("DELETE me/pads/{game}/{id}", { game, id }).then(reload),
    });
  return iconButton("trash", t("Take it out"), ask);
}

/** @param {PlayedGame} played @returns {VNode} */
function drawPlace({ won, place, score }) {
  if (score === null) return h("span.place", {}, icon("person"));
  return h(
    "span.place",
    {},
    won ? picture("trophy") : h("b", { "aria-hidden": true }, `${place + 1}.`),
    screenReaderText(won ? t("Won") : t("Place {number}", { number: place + 1 })),
    h("small", {}, tn("{count} pt", "{count} pts", score)),
  );
}

/** @param {PlayedGame} played @returns {string} */
function ratingWords({ rating, rating_change: change, unrated }) {
  return rating === null ? whyUnrated(unrated) : `${rating} (${signed(change ?? 0)})`;
}

/** @param {number} value From 0 to 100. @returns {string} */
function percent(value) {
  return (value / 100).toLocaleString(language(), { style: "percent" });
}
