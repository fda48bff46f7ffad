// The form for one card of a deck.

import { h } from "../../shell/dom.js";
import { closeDialog, openDialog, redraw } from "../../shell/screen.js";
import { colourName, t } from "../../shell/texts.js";
import { button, controlOf, iconButton, picture, select, toggle } from "../../shell/widgets.js";
import { COLOURS, card, kindNames } from "./cards.js";

/** @import {Content} from "../../shell/dom.js" */
/** @import {Edit, Row} from "../../decks/types.js" */
/** @import {Facts} from "./types.js" */
/** @typedef {"copies" | "points" | "own" | "any"} Figure */
/** @typedef {{colour: string, kind: string, name: string, picture: string, everywhere: boolean} & Record<Figure, number>} Draft */

const MOST = { copies: 250, points: 99, own: 10, any: 10 };
const LONGEST_NAME = 40;

/** @returns {Record<string, string>} By picture. The server reads these names back. */
function treasureNames() {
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

/** @param {Edit} edit @param {Row} [row] Left out for a new card. @param {Facts} [facts] */
export function openCardForm(edit, row, facts) {
  const isTreasure = facts?.kind === "treasure";
  /** @type {Draft} */
  const draft = {
    colour: row?.colour ?? COLOURS[0],
    kind: facts?.kind ?? "treasure",
    name:
      row && isTreasure ? (new Map(Object.entries(treasureNames())).get(row.card) ?? row.card) : "",
    picture: (isTreasure && facts.picture) || "chest",
    copies: Number(row?.copies ?? 1),
    points: facts?.points ?? 3,
    own: facts?.own_sheep ?? 1,
    any: facts?.any_sheep ?? 2,
    everywhere: false,
  };
  const isReplaced = (/** @type {Row} */ other) =>
    other.card === row?.card && (draft.everywhere || other.colour === row.colour);
  const coloursIn = (/** @type {Row[]} */ all) => {
    if (!draft.everywhere) return [draft.colour];
    return row ? all.filter(isReplaced).map(({ colour }) => colour) : COLOURS;
  };
  const replaceWith = async (/** @type {(colour: string) => Row[]} */ added) => {
    const change = (/** @type {Row[]} */ all) => [
      ...all.filter((other) => !isReplaced(other)),
      ...coloursIn(all).flatMap(added),
    ];
    if (await edit(change)) closeDialog();
  };
  const save = () => replaceWith((colour) => [rowOf(draft, colour)]);
  const body = () => [
    drawFields(draft, !row),
    h(
      "div.row.decision",
      {},
      row && button(t("Remove"), () => replaceWith(() => []), { id: "remove", icon: "trash" }),
      button(t("Save"), save, { id: "save", primary: true }),
    ),
  ];
  openDialog({
    name: "card-form",
    title: () => (row ? t("Change a card") : t("Add a card")),
    body,
  });
}

/** @param {Draft} draft @param {string} colour @returns {Row} */
function rowOf(draft, colour) {
  const ifTreasure = (/** @type {unknown} */ value) =>
    draft.kind === "treasure" ? `${value}` : "";
  return {
    colour,
    card: ifTreasure(draft.name.trim() || draft.picture) || draft.kind,
    copies: String(draft.copies),
    points: ifTreasure(draft.points),
    "own sheep": ifTreasure(draft.own),
    "any sheep": ifTreasure(draft.any),
    picture: ifTreasure(draft.picture),
  };
}

/** @param {Draft} draft @param {Partial<Draft>} change */
function amend(draft, change) {
  Object.assign(draft, change);
  redraw();
}

/** @param {Draft} draft @param {boolean} isNew @returns {Content} */
function drawFields(draft, isNew) {
  const { colour, kind, points, own, any } = draft;
  const isTreasure = kind === "treasure";
  const shown = isTreasure ? draft.picture : kind;
  const facts = { label: "", colour, kind, points, own_sheep: own, any_sheep: any, picture: shown };
  const kinds = Object.entries({ treasure: t("Treasure"), ...kindNames() });
  /** @type {[string, string][]} */
  const colours = COLOURS.map((one) => [one, colourName(one)]);
  const oninput = (/** @type {Event} */ event) => amend(draft, { name: controlOf(event).value });
  const field = { name: "name", value: draft.name, maxlength: LONGEST_NAME, oninput };
  return [
    h(
      "div.portrayal",
      {},
      h("div", {}, card({ cards: { facts } }, "facts")),
      h(
        "div",
        {},
        isNew &&
          select(kinds, kind, (to) => amend(draft, { kind: to }), { "aria-label": t("Card") }),
        select(colours, colour, (to) => amend(draft, { colour: to }), {
          "aria-label": t("Colour"),
        }),
        isTreasure && h("input", { ...field, "aria-label": t("Name"), placeholder: t("Name") }),
      ),
    ),
    isTreasure && [
      stepper(draft, "points", t("Points")),
      stepper(draft, "own", t("Own sheep")),
      stepper(draft, "any", t("Any sheep")),
    ],
    stepper(draft, "copies", t("Copies")),
    isTreasure && drawPictures(draft),
    toggle(
      { label: isNew ? t("The same in all five colours") : t("In every colour that has it") },
      draft.everywhere,
      (everywhere) => amend(draft, { everywhere }),
    ),
  ];
}

/** @param {Draft} draft @param {Figure} figure @param {string} label @returns {Content} */
function stepper(draft, figure, label) {
  const [least, most] = [Number(figure === "copies"), MOST[figure]];
  const set = (/** @type {number} */ to) =>
    amend(draft, { [figure]: Math.min(Math.max(Math.round(to) || 0, least), most) });
  const step = (/** @type {string} */ sign, /** @type {number} */ by) =>
    iconButton(sign, `${label} ${by > 0 ? "+" : "−"}1`, () => set(draft[figure] + by), null, {
      repeats: true,
    });
  // What is typed is left as it is, for the server to refuse with a reason.
  const onchange = (/** @type {Event} */ event) =>
    amend(draft, { [figure]: Number(controlOf(event).value) });
  const props = { id: figure, type: "number", min: least, max: most, value: draft[figure] };
  return h(
    "div.stepper",
    { key: figure },
    h("label", { for: figure }, label),
    step("minus", -1),
    h("input", { ...props, onchange }),
    step("plus", 1),
  );
}

/** @param {Draft} draft @returns {Content} */
function drawPictures(draft) {
  const choice = (/** @type {[string, string]} */ [name, words]) => {
    const onclick = () => amend(draft, { picture: name });
    const props = { type: "button", "aria-pressed": name === draft.picture, "data-picture": name };
    return h("button", { ...props, onclick }, picture(name, words));
  };
  const props = { role: "group", "aria-label": t("Picture") };
  return h("div.palette", props, Object.entries(treasureNames()).map(choice));
}
