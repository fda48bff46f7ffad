// The form for one card of a deck.

import { byId, h } from "../../ui/dom.js";
import { colourName, t } from "../../ui/i18n.js";
import { closeDialog, isOpen, notify, openDialog, redraw } from "../../ui/screen.js";
import { beforeLeaving, StoredValue } from "../../ui/stored-value.js";
import { button, controlOf, iconButton, picture, select, toggle } from "../../ui/widgets.js";
import { COLOURS, card, kindNames } from "./cards.js";

/** @import {Deck, DeckRow} from "../../net/protocol.js" */
/** @import {EditableDeck} from "../../play/deck-types.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {CardFacts} from "./types.js" */
/**
 * @typedef {"copies" | "points" | "own" | "any"} NumberField
 * @typedef {Record<NumberField | "colour" | "kind" | "name" | "picture", string> & {everywhere: boolean}} Draft
 * @typedef {{deck: string, row?: DeckRow, shown: Draft, entered: Partial<Draft>}} Entries
 */

const DIALOG = "card-form";
const RANGES = { copies: [1, 250], points: [0, 99], own: [0, 10], any: [0, 10] };
const LONGEST_NAME = 40;

/** @type {StoredValue<Entries>} */
const unsaved = new StoredValue(DIALOG, "sessionStorage");
/** @type {CardForm | null} */
let latest = null;

// What is being saved is the deck's to remember.
beforeLeaving(() =>
  unsaved.write(isOpen(DIALOG) && latest?.isSaving === false ? latest.entries : null),
);

/** @returns {Record<string, string>} By column. */
export function figureNames() {
  return { points: t("Points"), "own sheep": t("Own sheep"), "any sheep": t("Any sheep") };
}

/** @returns {Record<string, string>} By picture. The host reads these names back. */
export function treasureNames() {
  return {
    coins: t("Coins"),
    ring: t("Ring"),
    harp: t("Harp"),
    gems: t("Gems"),
    chest: t("Chest"),
    crown: t("Crown"),
    tree: t("Tree"),
    prince: t("Prince"),
    princess: t("Princess"),
  };
}

/** @param {Draft} draft @returns {[NumberField, string][]} Those that the card has, with their labels. */
function numberFieldsOf({ kind }) {
  const names = figureNames();
  /** @type {[NumberField, string][]} */
  const all = [
    ["points", names.points],
    ["own", names["own sheep"]],
    ["any", names["any sheep"]],
    ["copies", t("Copies")],
  ];
  return kind === "treasure" ? all : all.slice(-1);
}

/** @param {Deck} deck @returns {string[]} The reference lists the fronts in the order of the rows. */
export function namesIn({ reference }) {
  return Object.keys(reference.cards).filter((name) => reference.cards[name].kind !== "back");
}

/** @param {EditableDeck} editing @param {DeckRow} [row] Left out for a new card. */
export function openCardForm(editing, row) {
  const shown = draftOf(editing.deck, row);
  new CardForm(editing, { deck: editing.deck.id, row, shown, entered: {} }).open();
}

/** @param {EditableDeck} editing */
export function resumeCardForm(editing) {
  const entries = unsaved.read();
  unsaved.write(null);
  if (entries?.deck === editing.deck.id) new CardForm(editing, entries).open();
}

class CardForm {
  isSaving = false;
  #editing;
  /** @type {NumberField | null} */
  #wrong = null;

  /** @param {EditableDeck} editing @param {Entries} entries */
  constructor(editing, entries) {
    this.#editing = editing;
    this.entries = entries;
  }

  open() {
    latest = this;
    openDialog({
      name: DIALOG,
      title: () => (this.#current().row ? t("Change a card") : t("Add a card")),
      body: () => this.#draw(),
    });
  }

  /**
   * Fields that were left alone follow the deck, and a card that has gone from it is a new one.
   * @returns {{row?: DeckRow, draft: Draft}}
   */
  #current() {
    const { entries } = this;
    const { deck } = this.#editing;
    if (entries.row && !this.isSaving) {
      const { colour, card: name } = entries.row;
      entries.row = deck.rows.find((one) => one.colour === colour && one.card === name);
      if (entries.row) entries.shown = draftOf(deck, entries.row);
    }
    return { row: entries.row, draft: { ...entries.shown, ...entries.entered } };
  }

  /** @param {Partial<Draft>} change */
  #edit(change) {
    Object.assign(this.entries.entered, change);
    redraw();
  }

  #save() {
    const { row, draft } = this.#current();
    const wrong = numberFieldsOf(draft).find(([field]) => !isAllowed(field, draft[field]));
    this.#wrong = wrong?.[0] ?? null;
    if (wrong) {
      const [field, label] = wrong;
      const [least, most] = RANGES[field];
      notify(t("{label}: enter a whole number from {least} to {most}.", { label, least, most }));
      byId(field).focus();
      return;
    }
    this.#replaceWith((colours, others) => {
      const sameColour = others.filter(({ colour }) => colours.includes(colour));
      const cells = cellsOf(draft, sameColour);
      // A picture that was never chosen is left out, as in the row, so that it counts as no change.
      const isAsBefore = cells.card === row?.card && draft.picture === this.entries.shown.picture;
      if (row && isAsBefore) cells.picture = row.picture ?? "";
      return colours.map((colour) => ({ colour, ...cells }));
    });
  }

  /** @param {(colours: string[], others: DeckRow[]) => DeckRow[]} added */
  async #replaceWith(added) {
    if (this.isSaving) return;
    const { row, draft } = this.#current();
    const isReplaced = (/** @type {DeckRow} */ other) =>
      other.card === row?.card && (draft.everywhere || other.colour === row.colour);
    const change = (/** @type {DeckRow[]} */ all) => {
      const everywhere = row ? all.filter(isReplaced).map(({ colour }) => colour) : COLOURS;
      const others = all.filter((other) => !isReplaced(other));
      return [...others, ...added(draft.everywhere ? everywhere : [draft.colour], others)];
    };
    this.isSaving = true;
    const isKept = await this.#editing.edit(change);
    this.isSaving = false;
    if (isKept && latest === this && isOpen(DIALOG)) closeDialog();
    else redraw();
  }

  /** @returns {Content} */
  #draw() {
    const { row, draft } = this.#current();
    const edit = this.#edit.bind(this);
    const remove = () => this.#replaceWith(() => []);
    return [
      drawPreview(draft, !row, edit),
      numberFieldsOf(draft).map(([field, label]) => this.#drawStepper(field, label, draft[field])),
      draft.kind === "treasure" && drawPictures(draft, edit),
      toggle(
        { label: row ? t("In every colour that has it") : t("The same in all five colours") },
        draft.everywhere,
        (everywhere) => edit({ everywhere }),
      ),
      h(
        "div.row.form-buttons",
        {},
        row && button(t("Remove"), remove, { id: "remove", icon: "trash" }),
        button(t("Save"), () => this.#save(), { id: "save", primary: true }),
      ),
    ];
  }

  /** @param {NumberField} field @param {string} label @param {string} value @returns {Content} */
  #drawStepper(field, label, value) {
    const [min, max] = RANGES[field];
    const step = (/** @type {string} */ sign, /** @type {number} */ by) => {
      const to = String(Math.min(Math.max(Math.round(Number(value)) + by, min), max));
      const words = `${label} ${by > 0 ? "+" : "−"}1`;
      return iconButton(sign, words, () => this.#edit({ [field]: to }), null, { repeats: true });
    };
    const props = {
      ...{ id: field, type: "number", inputmode: "numeric", min, max, value },
      "aria-invalid": field === this.#wrong && !isAllowed(field, value),
      oninput: (/** @type {Event} */ event) => this.#edit({ [field]: controlOf(event).value }),
    };
    return h(
      "div.stepper",
      { key: field },
      h("label", { for: field }, label),
      step("minus", -1),
      h("input", props),
      step("plus", 1),
    );
  }
}

/** @param {NumberField} field @param {string} text @returns {boolean} */
function isAllowed(field, text) {
  const [[least, most], number] = [RANGES[field], Number(text)];
  return text !== "" && Number.isInteger(number) && least <= number && number <= most;
}

/** @param {Deck} deck @param {DeckRow} [row] @returns {Draft} */
function draftOf(deck, row) {
  /** @type {CardFacts | undefined} */
  const facts = row && deck.reference.cards[namesIn(deck)[deck.rows.indexOf(row)]];
  const isTreasure = facts?.kind === "treasure";
  return {
    colour: row?.colour ?? COLOURS[0],
    kind: facts?.kind ?? "treasure",
    name:
      row && isTreasure ? (new Map(Object.entries(treasureNames())).get(row.card) ?? row.card) : "",
    picture: (isTreasure && facts.picture) || "chest",
    copies: row?.copies ?? "1",
    points: row?.points || "3",
    own: row?.["own sheep"] || "1",
    any: row?.["any sheep"] || "2",
    everywhere: false,
  };
}

/** @param {Draft} draft @param {DeckRow[]} sameColour @returns {DeckRow} All but the colour. */
function cellsOf(draft, sameColour) {
  const ifTreasure = (/** @type {unknown} */ value) =>
    draft.kind === "treasure" ? `${value}` : "";
  return {
    card: ifTreasure(nameOf(draft, sameColour)) || draft.kind,
    copies: String(Number(draft.copies)),
    points: ifTreasure(Number(draft.points)),
    "own sheep": ifTreasure(Number(draft.own)),
    "any sheep": ifTreasure(Number(draft.any)),
    picture: ifTreasure(draft.picture),
  };
}

/**
 * A treasure without a name is called after its picture, with a number if that name is taken.
 * @param {Draft} draft
 * @param {DeckRow[]} sameColour
 * @returns {string}
 */
function nameOf(draft, sameColour) {
  const [typed, names] = [draft.name.trim(), treasureNames()];
  if (typed) return Object.keys(names).find((one) => names[one] === typed) ?? typed;
  const taken = new Set(sameColour.map((row) => row.card.toLowerCase()));
  let name = draft.picture;
  for (let number = 2; taken.has(name.toLowerCase()); number++) {
    name = `${names[draft.picture]} ${number}`;
  }
  return name;
}

/** @param {Draft} draft @param {boolean} isNew @param {(change: Partial<Draft>) => void} edit @returns {Content} */
function drawPreview(draft, isNew, edit) {
  const { colour, kind } = draft;
  const isTreasure = kind === "treasure";
  const shown = isTreasure ? draft.picture : kind;
  const [points, own, any] = /** @type {NumberField[]} */ (["points", "own", "any"]).map((field) =>
    isAllowed(field, draft[field]) ? Number(draft[field]) : 0,
  );
  const facts = { label: "", colour, kind, points, own_sheep: own, any_sheep: any, picture: shown };
  const kinds = Object.entries({ treasure: t("Treasure"), ...kindNames() });
  /** @type {[string, string][]} */
  const colours = COLOURS.map((one) => [one, colourName(one)]);
  const oninput = (/** @type {Event} */ event) => edit({ name: controlOf(event).value });
  const field = { name: "name", value: draft.name, maxlength: LONGEST_NAME, oninput };
  return h(
    "div.card-preview",
    {},
    h("div", {}, card({ cards: { facts } }, "facts")),
    h(
      "div",
      {},
      isNew &&
        select(kinds, kind, (to) => edit({ kind: to }), { key: "kind", "aria-label": t("Card") }),
      select(colours, colour, (to) => edit({ colour: to }), { "aria-label": t("Colour") }),
      isTreasure && h("input", { ...field, "aria-label": t("Name"), placeholder: t("Name") }),
    ),
  );
}

/** @param {Draft} draft @param {(change: Partial<Draft>) => void} edit @returns {Content} */
function drawPictures(draft, edit) {
  const choice = (/** @type {[string, string]} */ [name, words]) => {
    const onclick = () => edit({ picture: name });
    const props = { type: "button", "aria-pressed": name === draft.picture, "data-picture": name };
    return h("button", { ...props, onclick }, picture(name, words));
  };
  const props = { role: "group", "aria-label": t("Picture") };
  return h("div.palette", props, Object.entries(treasureNames()).map(choice));
}
