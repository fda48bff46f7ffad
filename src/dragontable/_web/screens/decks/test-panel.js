// The part of the editor that shows a test.

import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { button, iconButton, select } from "../../ui/widgets.js";
import { capacityOf } from "../shared/decks.js";
import { drawCardFindings, drawSeatFix } from "./test-findings.js";
import { findingsInBrief, number, percent, seatName, seatsInWords } from "./test-words.js";

/** @import {Figure, Report} from "../../net/deck-tests.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {DeckTest} from "./deck-test.js" */
/** @import {Testing} from "./test-findings.js" */

const PANEL_ID = "deck-test";
const WIDEST_USEFUL = 0.2;

/** @param {Testing} testing @returns {Content} */
export function drawTestPanel(testing) {
  const { test, editing } = testing;
  const { report } = test;
  const isCompared = typeof report?.seats[0]?.before === "number";
  const before = isCompared ? baselineNames()[test.baseline] : null;
  const close = () => {
    test.close();
    /** @type {HTMLElement | null} */ (document.querySelector("[data-do=test-deck]"))?.focus();
  };
  const trouble = test.failure || (!editing.deck.players.length && capacityOf(editing.deck));
  return h(
    "section.panel.deck-test",
    { id: PANEL_ID, key: "test", tabindex: -1, "aria-labelledby": "test-title" },
    h(
      "div.test-head",
      {},
      h("h2", { id: "test-title" }, t("How it plays")),
      iconButton("close", t("Close the test"), close, null, { id: "close-test" }),
      drawChoices(test, editing.deck.players),
    ),
    trouble && h("p.trouble", { role: "alert" }, trouble),
    report && [
      drawCardFindings(testing, report, before),
      h(
        "div.test-tables",
        {},
        h("div", {}, drawSeats(report, before), drawSeatFix(testing, report)),
        h("div", {}, drawFigures(report, before)),
      ),
    ],
    h(
      "p.faint",
      {},
      t(
        "Bots play these games, and people may use a card better or worse. Only what is too clear to be luck is shown, so more games find smaller things.",
      ),
    ),
  );
}

/** It stays in sight while one scrolls through the cards. @param {DeckTest} test @returns {Content} */
export function drawTestBar(test) {
  const { report, isRunning, fixing } = test;
  const count = fixing ? report?.fixes[fixing]?.games : report?.games;
  const share = { value: report?.games ?? 0, max: report?.most_games ?? 1 };
  const status = report ? findingsInBrief(report) : isRunning && t("One moment…");
  const label = report && !report.done && !test.failure ? t("Go on") : t("Test again");
  return h(
    "aside.test-bar",
    { "aria-label": t("How it plays") },
    h(
      "button.test-progress",
      { type: "button", "data-do": "show-test", onclick: showTestPanel },
      h("b", { role: "status" }, fixing ? t("Trying changes…") : status),
      h("small", {}, t("Games: {count}", { count: number(count ?? 0) })),
      h("progress", { key: fixing, ...(fixing ? {} : share), "aria-hidden": true }),
    ),
    button(isRunning ? t("Stop") : label, () => (isRunning ? test.stop() : test.start()), {
      id: "run-test",
    }),
  );
}

export function showTestPanel() {
  const panel = document.getElementById(PANEL_ID);
  panel?.focus({ preventScroll: true });
  panel?.scrollIntoView();
}

/** @returns {Record<"standard" | "last", string>} */
function baselineNames() {
  return { standard: t("Standard deck"), last: t("Last version") };
}

/** @param {DeckTest} test @param {number[]} counts @returns {Content} */
function drawChoices(test, counts) {
  const baselines = Object.entries(baselineNames()).slice(0, test.lastVersion ? 2 : 1);
  const field = (/** @type {string} */ label, /** @type {Content} */ control) =>
    h("label", {}, h("small", {}, label), control);
  return h(
    "div.row.test-choices",
    {},
    field(
      t("Players"),
      select(
        counts.map((count) => [`${count}`, `${count}`]),
        `${test.players}`,
        (count) => test.choose({ players: Number(count) }),
        { name: "players" },
      ),
    ),
    field(
      t("Compare with"),
      select(
        baselines,
        test.baseline,
        (choice) => test.choose({ baseline: choice === "last" ? "last" : "standard" }),
        { name: "baseline" },
      ),
    ),
  );
}

/**
 * @param {string} caption
 * @param {string | null} before What the last column is of.
 * @param {[name: string, now: Content, before: string | false][]} rows
 * @returns {Content}
 */
function drawTable(caption, before, rows) {
  const head = (/** @type {string} */ text) => h("th", { scope: "col" }, text);
  const row = (/** @type {typeof rows[0]} */ [name, now, then]) =>
    h("tr", {}, h("th", { scope: "row" }, name), h("td", {}, now), before && h("td", {}, then));
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, head(caption), head(t("This deck")), before && head(before))),
    h("tbody", {}, rows.map(row)),
  );
}

/** @param {Report} report @param {string | null} before @returns {Content} */
function drawSeats(report, before) {
  const reach = Math.max(...report.seats.map(({ share }) => share.high - share.value));
  return [
    h("h3", {}, t("The seats")),
    h("p", {}, seatsInWords(report)),
    drawTable(
      t("Wins"),
      before,
      report.seats.map(({ share, before: then, finding }, seat) => [
        seatName(seat),
        drawValue(percent(share.value), finding && finding === "gains"),
        then !== null && percent(then),
      ]),
    ),
    h(
      "small.faint",
      {},
      reach < WIDEST_USEFUL
        ? t("Give or take {share}.", { share: percent(reach) })
        : t("These are rough so far."),
    ),
  ];
}

/** @param {Report} report @param {string | null} before @returns {Content} */
function drawFigures({ figures, dragged_on: dragged, games }, before) {
  /** @type {[string, Figure][]} */
  const named = [
    [t("Rounds"), figures.rounds],
    [t("Score"), figures.score],
    [t("Winning margin"), figures.margin],
  ];
  const rounds = { rounds: number(figures.rounds.value, { maximumFractionDigits: 0 }) };
  const length = {
    more: t(
      "A game lasts about {rounds} rounds, which is longer than with the other deck.",
      rounds,
    ),
    less: t(
      "A game lasts about {rounds} rounds, which is shorter than with the other deck.",
      rounds,
    ),
    same: t("A game lasts about {rounds} rounds.", rounds),
  };
  const counts = { count: number(dragged.games), games: number(games), round: dragged.round ?? 0 };
  return [
    h("h3", {}, t("The game")),
    h("p", {}, length[figures.rounds.finding ?? "same"]),
    dragged.games > 0 &&
      h("p.trouble", {}, t("{count} of {games} games ran to round {round}, the limit.", counts)),
    drawTable(
      t("On average"),
      before,
      named.map(([name, { value, before: then, finding }]) => [
        name,
        drawValue(number(value, { minimumFractionDigits: 1 }), finding && finding === "more"),
        then !== null && number(then, { minimumFractionDigits: 1 }),
      ]),
    ),
  ];
}

/** @param {string} text @param {boolean | null} isHigh Null unless it is a finding. @returns {Content} */
function drawValue(text, isHigh) {
  if (isHigh === null) return text;
  const label = isHigh ? t("clearly higher") : t("clearly lower");
  return h("b", {}, h("span", { role: "img", "aria-label": label }, isHigh ? "▲ " : "▼ "), text);
}
