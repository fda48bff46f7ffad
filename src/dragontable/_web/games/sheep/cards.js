// The cards, in pictures and in words.

import { h } from "../../ui/dom.js";
import { capitalised, colourName, t, tn } from "../../ui/i18n.js";
import { picture } from "../../ui/widgets.js";

/** @import {VNode} from "../../ui/dom.js" */
/** @import {CardFacts, Reference} from "./types.js" */

export const COLOURS = ["red", "orange", "yellow", "blue", "purple"];
export const ACTIONS = ["mob", "knight", "thief", "shepherdess", "unicorn"];
export const TREASURES = [
  "coins",
  "ring",
  "harp",
  "gems",
  "chest",
  "crown",
  "tree",
  "prince",
  "princess",
];

/**
 * A picture only: whatever holds it supplies the words.
 * @param {Pick<Reference, "cards">} reference
 * @param {string} name
 * @returns {VNode}
 */
export function card(reference, name) {
  const facts = reference.cards[name];
  const { colour, kind, points } = facts;
  const props = { "aria-hidden": true, "data-colour": colour, "data-kind": kind };
  if (kind === "back") {
    return h("span.card.back", props, picture(`back-${colour}`), symbol(colour));
  }
  return h(
    "span.card",
    props,
    h(
      "span.front",
      {},
      frontPicture(reference, name),
      kind === "treasure" ? drawPrice(facts) : drawKind(kindNames()[kind]),
    ),
    symbol(colour),
    kind === "treasure" && h("b.points", { is: { long: Number(points) > 9 } }, points),
  );
}

/** @param {Pick<Reference, "cards">} reference @param {string} name @returns {VNode} */
export function frontPicture(reference, name) {
  const facts = reference.cards[name];
  return picture(facts.picture ?? facts.kind);
}

/** How many cards a stack has. @param {number} count @returns {VNode} */
export function stackSize(count) {
  return h("b.size", { "aria-hidden": true }, count);
}

/** @param {string} colour @returns {VNode} */
export function symbol(colour) {
  return h("span.symbol", {}, picture(`symbol-${colour}`));
}

/** @param {Reference} reference @param {string} name @returns {string} */
export function labelOf(reference, name) {
  return capitalised(reference.cards[name].label);
}

/**
 * Its name and what it does.
 * @param {Reference} reference
 * @param {string} name
 * @returns {string}
 */
export function explain(reference, name) {
  return `${labelOf(reference, name)}. ${purposeOf(reference.cards[name])}`;
}

/** @param {CardFacts} facts @returns {string} */
export function purposeOf(facts) {
  if (facts.kind !== "treasure") return purposes()[facts.kind];
  const worth = tn("Worth {count} point.", "Worth {count} points.", facts.points ?? 0);
  return `${worth} ${priceOf(facts)}`;
}

/** @param {CardFacts} facts @returns {string} */
export function priceOf({ colour, own_sheep: own = 0, any_sheep: any = 0 }) {
  return own
    ? tn(
        "Costs {count} sheep, at least {own} of its colour ({colour}).",
        "Costs {count} sheep, at least {own} of its colour ({colour}).",
        own + any,
        { own, colour: colourName(colour) },
      )
    : tn("Costs {count} sheep of any colour.", "Costs {count} sheep of any colour.", any);
}

/** @returns {Record<string, string>} */
export function kindNames() {
  return {
    mob: t("Angry mob"),
    knight: t("Knight"),
    thief: t("Thief"),
    shepherdess: t("Shepherdess"),
    unicorn: t("Unicorn"),
    dragon: t("Dragon"),
    wizard: t("Wizard"),
    wild: t("Wild sheep"),
    cave: t("Cave"),
  };
}

/**
 * By kind.
 * @returns {Record<string, string>}
 */
export function purposes() {
  return {
    back: t("Its front is a surprise."),
    cave: t("Free to lay. It earns a bonus for your treasures of its colour."),
    wild: t("Pays as a sheep of any colour."),
    mob: t("Every opponent discards half their hand."),
    knight: t("An opponent misses a turn, but never two in a row."),
    thief: t("Steal two cards from an opponent, chosen by their backs."),
    shepherdess: t("Draw two cards from the pile."),
    unicorn: t("No mob, knight or thief can touch you until your next turn."),
    dragon: t("Blocks a mob, knight, thief or shepherdess when an opponent plays one."),
    wizard: t("Add it to your action, and no dragon can block that."),
  };
}

/** @param {string} name @returns {VNode} */
function drawKind(name) {
  return h("span.kind", { style: { "--letters": name.length } }, name);
}

/** @param {CardFacts} facts @returns {VNode} */
function drawPrice({ colour, own_sheep: own = 0, any_sheep: any = 0 }) {
  const part = (/** @type {number} */ count, /** @type {string} */ sign) =>
    count > 0 && h("span", {}, count, picture(`symbol-${sign}`));
  return h("span.price", {}, part(own, colour), part(any, "any"));
}
