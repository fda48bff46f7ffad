// The cards for film, the islands for paper, and the player aid, to print.

import { h } from "../../ui/dom.js";
import { capitalised, colourName, signed, t } from "../../ui/i18n.js";
import { glossary, lookupTable, picture } from "../../ui/widgets.js";
import { faceOf, pieceOf } from "./deck.js";
import { clearCard, islandTile, thingPicture } from "./pieces.js";
import { scoringStepsOf } from "./sheet.js";

/** @import {Deck, DeckRow, HostedGame} from "../../net/protocol.js" */
/** @import {Piece, PrintJob} from "../../play/deck-types.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {ParksMatch, Reference} from "./types.js" */

// Cards and islands are one size, so their spaces line up when their edges do.
const SIZE = { width: 70, height: 70 };
const STICKER_MM = 25;
const NUMBER_PLACES = 12;

/** @returns {PrintJob[]} */
export function jobs() {
  const size = t("Cards and islands are {width} × {height} mm, a common size for sleeves.", SIZE);
  const film = [
    t(
      "Use transparent film that is made for your kind of printer, and print on one side only. Inkjet film can melt in a laser printer.",
    ),
    t(
      "Printers have no white ink, so what lies under a picture shows through it. To hide it, put a round white sticker of {size} mm behind each ring, or paint it white there. Otherwise, lift the cards to see which is on top.",
      { size: STICKER_MM },
    ),
  ];
  const paper = t("Use thick paper. Each island has side a on the front, and side b on the back.");
  return [
    {
      id: "cards",
      label: t("Cards, on transparent film"),
      ...SIZE,
      twoSided: false,
      advice: [...film, size],
      piecesOf: cardsOf,
    },
    {
      id: "islands",
      label: t("Islands, on paper"),
      ...SIZE,
      twoSided: true,
      advice: [paper, size],
      piecesOf: islandsOf,
    },
  ];
}

/** @param {Deck} deck @param {HostedGame} game @returns {Content} */
export function drawAid(deck, { options }) {
  /** @type {Reference} */
  const reference = deck.reference;
  const trend = /** @type {string[]} */ (options.find(({ name }) => name === "trend")?.usual);
  const match = /** @type {ParksMatch} */ ({ reference, view: { trend } });
  const { cards, feeding, ...scoring } = scoringStepsOf(match, 1);
  scoring.trend.picture = "trend";
  scoring.trend.about = t("Each dragon in the season's colour: {points}.", {
    points: signed(reference.trend),
  });
  const explained = (/** @type {(typeof cards)[]} */ steps) =>
    glossary(steps.map((step) => [picture(step.picture), step.label, step.about]));
  const round = [
    t("Everyone secretly picks a card, and then all the picks are shown."),
    t("Put your card on one of your islands, without turning it. Only what is on top counts."),
    t("The hands go to the left. After the third round, the last card is put away instead."),
  ];
  const season = (/** @type {string} */ colour, /** @type {number} */ index) =>
    h(
      "div",
      {},
      thingPicture(colour),
      h("b", {}, t("Season {number}", { number: index + 1 })),
      capitalised(colourName(colour)),
    );
  return [
    h(
      "section",
      {},
      h(
        "p",
        {},
        t("Each player has 3 islands and 5 visitors. Count visitors with coins or a pencil."),
      ),
      h("h3", {}, t("A season")),
      h("p", {}, t("Everyone is dealt 4 cards, and plays 3 rounds. In each round:")),
      h(
        "ol",
        {},
        round.map((step) => h("li", {}, step)),
      ),
      explained([cards]),
      h("h3", {}, t("Trend")),
      h("div.printed-trends", {}, trend.map(season)),
    ),
    h(
      "section",
      {},
      h("h3", {}, t("Scoring a season")),
      explained(Object.values(scoring)),
      lookupTable([t("Kinds"), t("Visitors")], [...reference.tour.entries()].slice(1)),
      h("p", {}, t("The legendary dragon is one more kind on one island, and eats nothing.")),
      explained([feeding]),
      h("h3", {}, t("The end")),
      h("p", {}, t("After three seasons, the most visitors win. On a tie, the fewest dragons.")),
    ),
  ];
}

/** @param {Deck} deck @returns {Piece[]} */
function cardsOf({ rows }) {
  const cardOf = (/** @type {DeckRow} */ row, /** @type {number} */ index) => {
    // The numbers stand in different places, so that few in a stack print over each other.
    const along = `${((index % NUMBER_PLACES) / (NUMBER_PLACES - 1)) * 100}%`;
    const number = h("div.card-number", { style: { "--along": along } }, h("bdi", {}, row.id));
    return {
      name: t("Card {id}", { id: row.id }),
      look: faceOf(row).join(),
      front: h("div.printed-film", {}, clearCard(faceOf(row)), number),
    };
  };
  return rows.filter(({ piece }) => piece === "card").map(cardOf);
}

/** @param {Deck} deck @returns {Piece[]} */
function islandsOf({ rows }) {
  const sides = rows.filter(({ piece }) => piece !== "card");
  const tileOf = (/** @type {string} */ tile) => {
    const pair = sides
      .filter((row) => pieceOf(row) === tile)
      .sort((one, other) => one.id.localeCompare(other.id));
    const [front, back] = pair.map((row, side) =>
      h("div.printed-island", {}, islandTile(side, faceOf(row)), h("bdi", {}, row.id)),
    );
    const look = pair.map(faceOf).sort().join();
    return { name: t("Island {id}", { id: pair[0].id.slice(0, -1) }), look, front, back };
  };
  return [...new Set(sides.map(pieceOf))].map(tileOf);
}
