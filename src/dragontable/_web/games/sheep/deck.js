// Every card of a deck. In the editor, a tap on one opens its form.

import { h, loadStylesheets } from "../../ui/dom.js";
import { changed, colourName, listed, t, tn } from "../../ui/i18n.js";
import { notify } from "../../ui/screen.js";
import { button, screenReaderText } from "../../ui/widgets.js";
import { figureNames, namesIn, openCardForm, treasureNames } from "./card-form.js";
import { COLOURS, card, explain, kindNames, labelOf } from "./cards.js";

/** @import {Deck, DeckRow} from "../../net/protocol.js" */
/** @import {EditableDeck, PrintView} from "../../play/deck-types.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {Reference} from "./types.js" */

export { resumeCardForm as resume } from "./card-form.js";

/** @returns {string} */
export function advice() {
  return t(
    "Any card can have more or fewer copies. A treasure also has its points, its price of 1 to 10 sheep, and a name and a picture of your choice.",
  );
}

/** @returns {Promise<PrintView>} */
export async function printView() {
  return (await Promise.all([import("./print.js"), loadStylesheets("games/sheep/print.css")]))[0];
}

/** @param {DeckRow} row @returns {string} */
export function keyOf(row) {
  return JSON.stringify([row.colour, row.card]);
}

/** @param {Deck} deck @param {DeckRow} row @returns {string} As moves name it. */
function cardIn(deck, row) {
  return namesIn(deck)[deck.rows.indexOf(row)];
}

/** @param {Deck} deck @param {DeckRow} row @returns {Content} */
export function drawPiece(deck, row) {
  return card(deck.reference, cardIn(deck, row));
}

/** @param {Deck} deck @param {DeckRow[]} rows They differ only in colour. @returns {string} */
export function nameOf(deck, rows) {
  if (rows.length === 1) return labelOf(deck.reference, cardIn(deck, rows[0]));
  const name = new Map(Object.entries({ ...kindNames(), ...treasureNames() })).get(rows[0].card);
  const colours = listed(rows.map(({ colour }) => colourName(colour)));
  return (name ?? rows[0].card) + (rows.length < COLOURS.length ? ` (${colours})` : "");
}

/** @param {Deck} _ @param {DeckRow} row @param {DeckRow} cells @returns {string[]} */
export function describeChange(_, row, cells) {
  return Object.entries(figureNames())
    .filter(([column]) => column in cells && cells[column] !== row[column])
    .map(([column, label]) => changed(label, row[column], cells[column]));
}

/** @param {Deck} deck @param {EditableDeck | null} editing @param {(row: DeckRow) => Content} [markOf] @returns {Content} */
export function drawDeck(deck, editing, markOf) {
  /** @type {Reference} */
  const reference = deck.reference;
  const names = namesIn(deck);
  const item = (/** @type {DeckRow} */ row, /** @type {number} */ index) => {
    const name = names[index];
    const words = explain(reference, name);
    const onclick = () =>
      editing ? openCardForm(editing, row) : notify(words, card(reference, name));
    return h(
      "li",
      { key: name },
      h(
        "button.face",
        { type: "button", "data-card": name, onclick },
        card(reference, name),
        screenReaderText(words),
        h("b.size", {}, `×${row.copies}`),
      ),
      h("small.label", { "aria-hidden": true }, labelOf(reference, name)),
      markOf?.(row),
    );
  };
  const total = deck.rows.reduce((sum, { copies }) => sum + Number(copies), 0);
  return h(
    "section.pieces.sheep-deck",
    {},
    h("h2", {}, tn("{count} card", "{count} cards", total)),
    editing &&
      button(t("Add a card"), () => openCardForm(editing), { id: "add-card", icon: "plus" }),
    h("ul", {}, deck.rows.map(item)),
  );
}
