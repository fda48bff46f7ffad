// The cards and the player aid, to print.

import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { glossary, lookupTable, picture } from "../../ui/widgets.js";
import { namesIn } from "./card-form.js";
import { card, kindNames, labelOf, purposes, TREASURES } from "./cards.js";

/** @import {Deck, DeckRow, HostedGame} from "../../net/protocol.js" */
/** @import {Piece, PrintJob} from "../../play/deck-types.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {Reference} from "./types.js" */

const SIZE = { width: 63, height: 88 };

/** @returns {PrintJob[]} */
export function jobs() {
  const advice = t(
    "The cards are {width} × {height} mm, a common size for sleeves. Use thick paper, so that the fronts do not show through.",
    SIZE,
  );
  return [{ id: "cards", label: t("Cards"), ...SIZE, twoSided: true, advice: [advice], piecesOf }];
}

/** @param {Deck} deck @param {HostedGame} game @returns {Content} */
export function drawAid(deck, { counts }) {
  /** @type {Reference} */
  const { cards, cave, hand_limit: limit } = deck.reference;
  const kinds = new Set(Object.values(cards).map(({ kind }) => kind));
  const goals = counts.find(({ name }) => name === "goal")?.usual ?? {};
  const steps = [
    t(
      "Take 3 sheep from the pasture or the pile. In a game of two, take 2, or 3 if you hold fewer than 4 cards.",
    ),
    t("You may lay one treasure or cave. Pay with other cards: each is a sheep of its colour."),
    t("You may play one action."),
    t("Discard down to {limit} cards.", { limit }),
  ];
  /** @type {[string, number][]} */
  const bonuses = cave.map((points, count) => [
    `${count}${count === cave.length - 1 ? "+" : ""}`,
    points,
  ]);
  return [
    h(
      "section",
      {},
      h("p", {}, t("Deal 4 cards to each player, and 4 to the pasture, sheep up.")),
      h("h3", {}, t("Your turn")),
      h(
        "ol",
        {},
        steps.map((step) => h("li", {}, step)),
      ),
      h(
        "p",
        {},
        t("If nobody takes from the pasture for a whole round, the players vote on a fresh one."),
      ),
      h("h3", {}, t("The end")),
      h("p", {}, t("When someone has this many treasures, finish the round. The most points win.")),
      lookupTable([t("Players"), t("Treasures")], Object.entries(goals)),
      kinds.has("cave") && [
        h(
          "p",
          {},
          t("One cave of a colour, and at most 5, 3 or 2 with two, three or four players."),
        ),
        lookupTable([t("Treasures"), t("Cave bonus")], bonuses.slice(1)),
      ],
    ),
    h(
      "section",
      {},
      glossary(
        Object.entries(kindNames())
          .filter(([kind]) => kinds.has(kind))
          .map(([kind, name]) => [picture(kind), name, purposes()[kind]]),
      ),
    ),
  ];
}

/** @param {Deck} deck @returns {Piece[]} */
function piecesOf(deck) {
  const names = namesIn(deck);
  return deck.rows.flatMap((row, index) =>
    Array(Number(row.copies)).fill(pieceOf(deck.reference, names[index], row)),
  );
}

/** @param {Reference} reference @param {string} name @param {DeckRow} row @returns {Piece} */
function pieceOf(reference, name, row) {
  const { colour, kind, picture, points, own_sheep, any_sheep } = reference.cards[name];
  const label = labelOf(reference, name);
  // On the screen a tap explains a card. On paper it has to say so itself.
  const title = TREASURES.includes(row.card) ? label : row.card;
  const words =
    kind === "treasure"
      ? h("p.treasure-name", { style: { "--letters": title.length } }, h("bdi", {}, title))
      : h("p.purpose", {}, purposes()[kind]);
  const side = (/** @type {Content[]} */ ...content) =>
    h("div.printed-card", { "data-colour": colour }, content);
  const back = { cards: { back: { label, colour, kind: "back" } } };
  return {
    name: label,
    look: JSON.stringify([colour, row.card, picture, points, own_sheep, any_sheep]),
    front: side(card(reference, name), words),
    back: side(card(back, "back")),
  };
}
