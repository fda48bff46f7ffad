// The rules dialog: the short rules for a newcomer, all of them on request, and a search.

import { GAMES } from "../../games/registry.js";
import { RuleSearch } from "../../play/rule-search.js";
import { h, vnodesIn } from "../../ui/dom.js";
import { t, tn } from "../../ui/i18n.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { button, controlOf, glossary, onSubmit, picture } from "../../ui/widgets.js";

/** @import {Board, Chapter, Rule} from "../../play/types.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */

const LONGEST_QUERY = 80;

let query = "";
let showsAll = false;

/**
 * During a game, the player aid comes first.
 * @param {string} game
 * @param {Board} [board]
 * @param {Content} [deck]
 */
export function openRules(game, board, deck) {
  [query, showsAll] = ["", false];
  let shown = game;
  const turnTo = (/** @type {string} */ other) => {
    shown = other;
    redraw();
  };
  const body = () => {
    const search = new RuleSearch(query);
    const { found, hasEveryWord } = search.among(rulesOf(shown));
    const summary = !search.isEmpty && summaryOf(found, hasEveryWord);
    const head = [drawField(), h("p.rules-found", { role: "status" }, summary)];
    if (search.isEmpty) return [head, vnodesIn(drawUnsearched(GAMES[shown].rules(), board, deck))];
    const offersOthers = !board && !deck && !found.length;
    return [
      head,
      found.map((rule) => drawRule(rule, search)),
      offersOthers && drawOtherGames(search, turnTo),
    ];
  };
  openDialog({ name: "rules", title: () => GAMES[shown].name(), body });
}

/** @param {string} game @returns {Rule[]} */
function rulesOf(game) {
  return GAMES[game].rules().flatMap(({ rules }) => rules);
}

/** @param {Chapter[]} chapters @param {Board | undefined} board @param {Content} deck @returns {Content[]} */
function drawUnsearched(chapters, board, deck) {
  const aid = board && h("section.aid", {}, h("h3", {}, t("At a glance")), board.aid());
  return [deck, aid, ...chapters.map(drawBriefly), drawAll(chapters)];
}

/** @returns {VNode} */
function drawField() {
  const oninput = (/** @type {Event} */ event) => {
    query = controlOf(event).value;
    redraw();
    controlOf(event).closest(".dialog-body")?.scrollTo(0, 0);
  };
  const label = t("Search the rules");
  return h(
    // Enter puts a phone's keyboard away.
    "form.rules-search",
    { role: "search", onsubmit: onSubmit((field) => field.blur()) },
    h("input", {
      type: "search",
      value: query,
      placeholder: label,
      "aria-label": label,
      maxlength: LONGEST_QUERY,
      autocomplete: "off",
      autocapitalize: "none",
      oninput,
    }),
  );
}

/** @param {Rule[]} found @param {boolean} hasEveryWord @returns {string} */
function summaryOf(found, hasEveryWord) {
  if (!found.length) return t("No rule has “{query}”. Try another word.", { query: query.trim() });
  if (!hasEveryWord) return t("No rule has all those words. These come closest.");
  return tn("{count} rule found.", "{count} rules found.", found.length);
}

/** @param {RuleSearch} search @param {(game: string) => void} turnTo @returns {VNode[]} */
function drawOtherGames(search, turnTo) {
  const offer = (/** @type {string} */ game) =>
    button(t("Look in {game}", { game: GAMES[game].name() }), () => turnTo(game), { id: "other" });
  return Object.keys(GAMES)
    .filter((game) => search.among(rulesOf(game)).found.length)
    .map(offer);
}

/** @param {Chapter} chapter @returns {Content} */
function drawBriefly({ heading, rules }) {
  const shownAs = (/** @type {Rule["brief"]} */ form) =>
    rules.filter(({ brief }) => brief === form);
  const paragraphs = (/** @type {Rule["brief"]} */ form) =>
    shownAs(form).map(({ text }) => h("p", {}, text));
  const terms = shownAs("term");
  const steps = shownAs("step").map(({ text }) => h("li", {}, text));
  return (
    rules.some(({ brief }) => brief) && [
      h("h3", {}, heading),
      paragraphs("opening"),
      steps.length > 0 && h("ol", {}, steps),
      terms.length > 0 && glossary(terms.map((one) => [picture(one.picture), one.title, one.text])),
      paragraphs("closing"),
    ]
  );
}

/** @param {Chapter[]} chapters @returns {VNode} */
function drawAll(chapters) {
  const ontoggle = (/** @type {Event} */ event) => {
    showsAll = controlOf(event).hasAttribute("open");
    redraw();
  };
  const chapter = (/** @type {Chapter} */ { heading, rules }) => [
    h("h3", {}, heading),
    rules.map((rule) => drawRule(rule)),
  ];
  return h(
    "details.all-rules",
    { ontoggle, open: showsAll },
    h("summary", {}, t("Every rule, and our rulings")),
    showsAll && [
      h(
        "small",
        {},
        t("A ruling is our own answer where the printed rules leave a question open."),
      ),
      chapters.map(chapter),
    ],
  );
}

/** @param {Rule} rule @param {RuleSearch} [search] @returns {VNode} */
function drawRule({ numbers, title, picture: sign, text, more, rulings = [] }, search) {
  const marked = (/** @type {string} */ words) =>
    search?.pieces(words).map(([piece, isHit]) => (isHit ? h("mark", {}, piece) : piece)) ?? words;
  return h(
    "article.rule",
    { key: title, "data-rule": numbers },
    h(search ? "h3" : "h4", {}, picture(sign), h("span", {}, marked(title))),
    h("p", {}, marked(more ? `${text} ${more}` : text)),
    rulings.map((one) => h("p.ruling", {}, h("strong", {}, t("Our ruling")), " ", marked(one))),
  );
}
