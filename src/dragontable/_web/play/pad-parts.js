// The controls that every game's score pad is made of.

import { h } from "../ui/dom.js";
import { t } from "../ui/i18n.js";
import { notify } from "../ui/screen.js";
import { button, icon, picture, portrait } from "../ui/widgets.js";

/** @import {Content, VNode} from "../ui/dom.js" */
/** @import {PadPerson, PadTab} from "./pad-types.js" */

/** @param {string} label @param {PadTab[]} tabs @returns {VNode} */
export function padTabs(label, tabs) {
  const draw = (/** @type {PadTab} */ tab) =>
    h(
      "button",
      {
        type: "button",
        "data-tab": tab.name,
        "aria-label": tab.label,
        "aria-current": tab.isOpen ? "step" : null,
        "aria-disabled": tab.why ? true : null,
        onclick: () => (tab.why ? notify(tab.why) : tab.open()),
      },
      tab.sign,
    );
  return h("nav.pad-tabs", { "aria-label": label }, tabs.map(draw));
}

/** @param {PadPerson[]} people @param {number | null} shown @param {(seat: number) => void} open @returns {PadTab[]} */
export function personTabs(people, shown, open) {
  return people.map((person, seat) => ({
    name: `seat-${seat}`,
    label: person.name,
    sign: [portrait(person.portrait), h("bdi", {}, person.name)],
    isOpen: seat === shown,
    open: () => open(seat),
  }));
}

/** @param {Pick<PadTab, "isOpen" | "open" | "why">} tab @returns {PadTab} */
export function resultTab(tab) {
  return { name: "result", label: t("Result"), sign: picture("trophy"), ...tab };
}

/** @param {PadPerson} person @returns {VNode} */
export function personLabel(person) {
  return h("span.pad-person", {}, portrait(person.portrait), h("bdi", {}, person.name));
}

/**
 * @param {{name: string, label: string, sign: Content, value: Content, canFall: boolean, canRise: boolean}} count
 * @param {(by: number) => void} step
 * @returns {VNode}
 */
export function stepper({ name, label, sign, value, canFall, canRise }, step) {
  const key = (/** @type {string} */ id, /** @type {string} */ words, by = 1, can = canRise) =>
    h(
      "button.button",
      {
        type: "button",
        "data-do": id,
        "data-repeats": name,
        "aria-label": words,
        "aria-disabled": can ? null : true,
        onclick: () => can && step(by),
      },
      icon(id),
    );
  return h(
    "div.stepper",
    { role: "group", "aria-label": label, "data-count": name },
    sign,
    key("minus", t("Less: {name}", { name: label }), -1, canFall),
    h("output", {}, value),
    key("plus", t("More: {name}", { name: label })),
  );
}

/**
 * Each of several quick taps counts.
 * @param {{name: string, label: string, sign: Content, shortcut?: string}} key
 * @param {() => void} press
 * @returns {VNode}
 */
export function padKey({ name, label, sign, shortcut }, press) {
  const props = { type: "button", title: label, "data-key": name, "data-repeats": "pad-key" };
  const spoken = { "aria-label": label, "aria-keyshortcuts": shortcut };
  return h("button.button.pad-key", { ...props, ...spoken, onclick: press }, sign);
}

/** @param {() => void} action @returns {VNode} */
export function backButton(action) {
  return button(t("Back"), action, { id: "back" });
}

/** It is one button from page to page, and so keeps the focus. @param {string} label @param {() => void} action @returns {VNode} */
export function nextButton(label, action) {
  return button(label, action, { id: "next", primary: true });
}

/** @param {PadPerson} person @returns {string} */
export function nextPersonLabel({ name }) {
  return t("Next: {name}", { name });
}

/** Until the host has done the sums. @returns {VNode} */
export function awaitingSums() {
  return h("p.faint", { role: "status" }, t("One moment…"));
}
