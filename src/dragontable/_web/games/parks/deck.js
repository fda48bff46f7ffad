// Every card and tile of a deck. In the editor, a tap on a space changes it.

import { h, loadStylesheets } from "../../ui/dom.js";
import { capitalised, changed, labelled, t, tn } from "../../ui/i18n.js";
import { closeDialog, openDialog } from "../../ui/screen.js";
import { button, iconButton, screenReaderText } from "../../ui/widgets.js";
import { clearCard, describe, islandTile, spaceNames, thingPicture } from "./pieces.js";

/** @import {Deck, DeckRow} from "../../net/protocol.js" */
/** @import {EditableDeck, PrintView} from "../../play/deck-types.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {Face, Reference} from "./types.js" */

const SPACES = ["top left", "top right", "centre", "bottom left", "bottom right"];

/** @returns {string} */
export function advice() {
  return t(
    "Spaces are matched by position: four corners and the centre. Your printed cards may arrange their five differently. Give each of them one place here, and keep to that on every card and island.",
  );
}

/** @returns {Promise<PrintView>} */
export async function printView() {
  return (await Promise.all([import("./print.js"), loadStylesheets("games/parks/print.css")]))[0];
}

/** @param {DeckRow} row @returns {string} */
export function keyOf({ piece, id }) {
  return JSON.stringify([piece, id]);
}

/** @param {Deck} deck @param {EditableDeck | null} editing @param {(row: DeckRow) => Content} [markOf] @returns {Content} */
export function drawDeck({ rows, reference }, editing, markOf) {
  const cards = rows.filter(({ piece }) => piece === "card");
  const sides = rows.filter(({ piece }) => piece !== "card");
  const section = (
    /** @type {string} */ heading,
    /** @type {DeckRow[]} */ own,
    /** @type {Content} */ adder,
  ) =>
    h(
      "section.pieces",
      { is: { editable: Boolean(editing) } },
      h("h2", {}, heading),
      h(
        "ul",
        {},
        own.map((row) => drawItem(row, reference, editing, markOf?.(row))),
      ),
      adder,
    );
  const adder = (/** @type {string} */ label, /** @type {string} */ piece) =>
    editing &&
    button(label, () => editing.edit((all) => [...all, ...blanks(all, piece)]), {
      id: `add-${piece}`,
      icon: "plus",
    });
  return [
    section(
      tn("{count} card", "{count} cards", cards.length),
      cards,
      adder(t("Add a card"), "card"),
    ),
    section(
      tn(
        "{count} island, with two sides",
        "{count} islands, with two sides each",
        sides.length / 2,
      ),
      sides,
      adder(t("Add an island"), "island"),
    ),
  ];
}

/** @param {DeckRow[]} rows @param {string} piece @returns {DeckRow[]} A card, or both sides of a tile. */
function blanks(rows, piece) {
  // "#7" and "7" are the same id.
  const numbers = rows
    .filter((row) => row.piece === piece)
    .flatMap(({ id }) => id.normalize("NFKD").match(/\d+/g) ?? [])
    .map(Number);
  let next = Math.max(0, ...numbers.filter((number) => number < 1e9)) + 1;
  while (numbers.includes(next)) next++;
  const spaces = Object.fromEntries(SPACES.map((space) => [space, ""]));
  const sides = piece === "card" ? [""] : ["a", "b"];
  return sides.map((side) => ({ piece, id: `${next}${side}`, ...spaces }));
}

/** @param {DeckRow} row @returns {string} The same for both sides of a tile. */
export function pieceOf({ piece, id }) {
  return `${piece} ${piece === "card" ? id : id.slice(0, -1)}`;
}

/** @param {DeckRow} row @returns {Face} */
export function faceOf(row) {
  return SPACES.map((space) => row[space]);
}

/** @param {Deck | null} _ @param {DeckRow} row @returns {Content} */
export function drawPiece(_, row) {
  return row.piece === "card" ? clearCard(faceOf(row)) : islandTile(0, faceOf(row));
}

/** @param {Deck | null} _ @param {DeckRow[]} rows A card, or sides of a tile. @returns {string} */
export function nameOf(_, rows) {
  const id = rows.map((row) => row.id).join("/");
  return rows[0].piece === "card" ? t("Card {id}", { id }) : t("Island {id}", { id });
}

/** @param {Deck} deck @param {DeckRow} row @param {DeckRow} cells @returns {string[]} */
export function describeChange({ reference: { things } }, row, cells) {
  const places = spaceNames().map(capitalised);
  return Object.entries(cells).map(([space, thing]) =>
    changed(places[SPACES.indexOf(space)], things[row[space]], things[thing]),
  );
}

/** @param {DeckRow} row @param {Reference} reference @param {EditableDeck | null} editing @param {Content} mark @returns {Content} */
function drawItem(row, reference, editing, mark) {
  const face = faceOf(row);
  const name = nameOf(null, [row]);
  const spaceButton = (/** @type {string} */ place, /** @type {number} */ space) =>
    editing &&
    h("button.space", {
      type: "button",
      is: { blank: !face[space] },
      "data-space": space,
      "aria-label": labelled(`${name}, ${place}`, reference.things[face[space]]),
      onclick: () => askForThing(`${name}, ${place}`, row, SPACES[space], reference, editing),
    });
  const remove = () =>
    editing?.edit((all) => all.filter((other) => pieceOf(other) !== pieceOf(row)));
  return h(
    "li",
    { key: `${row.piece} ${row.id}` },
    h("div.face", {}, drawPiece(null, row), spaceNames().map(spaceButton), mark),
    h(
      "div.label",
      {},
      h("bdi", {}, row.id),
      editing
        ? iconButton("trash", t("Remove {name}", { name }), remove)
        : screenReaderText(describe(face, reference)),
    ),
  );
}

/** @param {string} title @param {DeckRow} row @param {string} space @param {Reference} reference @param {EditableDeck} editing */
function askForThing(title, row, space, { things }, editing) {
  const isIt = (/** @type {DeckRow} */ { piece, id }) => piece === row.piece && id === row.id;
  const choice = (/** @type {[string, string]} */ [thing, words]) => {
    const onclick = () => {
      closeDialog();
      editing.edit((all) => all.map((one) => (isIt(one) ? { ...one, [space]: thing } : one)));
    };
    const props = { type: "button", "aria-pressed": thing === row[space], "data-thing": thing };
    const label = capitalised(words);
    return h(
      "button",
      { ...props, title: label, onclick },
      thing ? [thingPicture(thing), screenReaderText(label)] : label,
    );
  };
  const [plain, dragons] = [Object.entries(things).slice(0, 4), Object.entries(things).slice(4)];
  const body = () => [plain, dragons].map((group) => h("div.palette", {}, group.map(choice)));
  openDialog({ name: "thing", title: () => title, body });
}
