// What a test has found about the cards, and the fixes for that and for the seats.

import { byId, h } from "../../ui/dom.js";
import { labelled, listed, t, tn } from "../../ui/i18n.js";
import { button } from "../../ui/widgets.js";
import { matters, number, percent, points, seatName, verdict, worthInWords } from "./test-words.js";

/** @import {CardFinding, Proposal, Report} from "../../net/deck-tests.js" */
/** @import {DeckRow} from "../../net/protocol.js" */
/** @import {DeckView, EditableDeck} from "../../play/deck-types.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {DeckTest} from "./deck-test.js" */
/**
 * @typedef {object} Testing
 * @property {DeckTest} test
 * @property {EditableDeck} editing
 * @property {DeckView} deckView
 * @property {() => void} show Brings the test into view, with the focus.
 * @property {(headStarts: number[]) => unknown} play
 */

/** @param {Report | null} report @param {number} row @returns {Content} */
export function drawVerdictOn(report, row) {
  const finding = report?.cards.find(({ rows }) => rows.includes(row));
  return finding && drawVerdict(finding);
}

/** @param {Testing} testing @param {Report} report @param {string | null} before @returns {Content} */
export function drawCardFindings(testing, report, before) {
  const list = (/** @type {CardFinding[]} */ findings) =>
    h(
      "ul.findings",
      {},
      findings.map((finding) => drawFinding(testing, report, finding, before)),
    );
  const large = report.cards.filter(matters);
  const small = report.cards.filter((finding) => !matters(finding));
  const count = tn("{count} small difference", "{count} small differences", small.length);
  const none = report.done ? t("No card is out of line.") : t("No card is out of line so far.");
  return [
    h("h3", {}, t("The cards")),
    large.length ? list(large) : h("p", {}, none),
    small.length > 0 && h("details", {}, h("summary", {}, count), list(small)),
  ];
}

/** @param {Testing} testing @param {Report} report @returns {Content} */
export function drawSeatFix(testing, report) {
  const propose = (/** @type {Proposal} */ { head_start: starts = [], after }) => ({
    change: t("Give each seat a head start, in points. People may need less than bots do."),
    lines: starts.map((start, seat) => labelled(seatName(seat), start)),
    result: t("The seats then win {shares}.", {
      shares: listed(after.map(({ value }) => percent(value))),
    }),
    action: button(t("Play with it"), () => testing.play(starts), { id: "play-fix" }),
  });
  return report.seats_fix && drawFix(testing.test, report, report.seats_fix, propose);
}

/** @param {CardFinding} finding @returns {Content} */
function drawVerdict({ kind }) {
  return h("b.verdict", { "data-kind": kind }, verdict(kind));
}

/**
 * @param {Testing} testing
 * @param {Report} report
 * @param {CardFinding} finding
 * @param {string | null} before What it is compared with.
 * @returns {Content}
 */
function drawFinding({ test, editing, deckView, show }, report, finding, before) {
  const { deck } = editing;
  const rows = finding.rows.map((row) => deck.rows[row]);
  const apply = (/** @type {DeckRow} */ cells) => {
    const keys = rows.map(deckView.keyOf);
    const changed = (/** @type {DeckRow} */ row) =>
      keys.includes(deckView.keyOf(row)) ? { ...row, ...cells } : row;
    show();
    editing.edit((all) => all.map(changed));
  };
  const propose = (/** @type {Proposal} */ { cells = {}, after: [after] }) => ({
    change: t("The smallest change that the test found:"),
    lines: deckView.describeChange(deck, rows[0], cells),
    result: finding.worth
      ? t("It is then worth {points} points.", { points: points(after.value) })
      : t("It is then played {share} of the times that it is drawn.", {
          share: percent(after.value),
        }),
    action: button(t("Apply"), () => apply(cells), { id: "apply-fix", primary: true }),
  });
  return h(
    "li",
    { key: `${finding.worth ? "" : "unused"}${finding.rows}` },
    h("div.finding-picture", {}, deckView.drawPiece(deck, rows[0])),
    h(
      "div",
      {},
      h("p", {}, drawVerdict(finding), " ", h("b", {}, h("bdi", {}, deckView.nameOf(deck, rows)))),
      h(
        "p",
        {},
        finding.worth ? worthInWords(finding.worth) : t("It was often drawn, and never played."),
        before && finding.before !== null && ` ${labelled(before, points(finding.before))}.`,
      ),
    ),
    finding.fix && drawFix(test, report, finding.fix, propose),
  );
}

/**
 * @param {DeckTest} test
 * @param {Report} report
 * @param {string} name
 * @param {(proposal: Proposal) => {change: string, lines: string[], result: string, action: Content}} propose
 * @returns {Content}
 */
function drawFix(test, report, name, propose) {
  const [fix, id] = [report.fixes[name], `fix-${name}`];
  const box = (/** @type {Content[]} */ ...content) =>
    h("div.fix", { id, role: "status", tabindex: -1, "aria-busy": test.fixing === name }, content);
  const begin = () => {
    byId(id).focus(); // Its button will give way to the proposal.
    test.findFix(name);
  };
  if (!fix?.done) {
    const isLooking = test.fixing === name;
    const label = isLooking ? t("Trying changes…") : t("Find a fix");
    const games = t("Games: {count}", { count: number(fix?.games ?? 0) });
    const options = { id: "find-fix", icon: "bulb", why: isLooking && label };
    const find = button(label, begin, options);
    return box(h("div.row", {}, find, isLooking && h("small", {}, games)));
  }
  if (!fix.after) return box(h("p", {}, t("No change that the test tried was enough.")));
  const { change, lines, result, action } = propose(fix);
  const fresh = { count: number(fix.fresh_games) };
  const standing = fix.confirmed
    ? t("Confirmed on {count} fresh games.", fresh)
    : t("{count} fresh games could not confirm that it is enough.", fresh);
  return box(
    h(
      "div.proposal",
      {},
      h("p", {}, change),
      h(
        "ul",
        {},
        lines.map((line) => h("li", {}, line)),
      ),
      h("p", {}, standing, " ", result),
      action,
    ),
  );
}
