// The choices on the print screen, and the advice that goes with them.

import { h } from "../../ui/dom.js";
import { labelled, language, listed, t, tn } from "../../ui/i18n.js";
import { select, toggle } from "../../ui/widgets.js";
import { BLEED } from "./print-layout.js";
import { sheetCount } from "./print-pages.js";

/** @import {PrintJob} from "../../play/deck-types.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @import {OwnedPiece} from "./last-printed.js" */
/** @import {Printout} from "./print-pages.js" */
/** @import {PrinterSettings, PrintPlan} from "./print-plan.js" */

const SHIFTS_MM = Array.from({ length: 13 }, (_, index) => index / 2 - 3);

/** @param {Printout} printout @returns {string} */
export function sheetsInWords(printout) {
  const count = sheetCount(printout);
  if (!count) return t("Nothing to print");
  return printout.job.twoSided
    ? tn("{count} sheet, on both sides", "{count} sheets, on both sides", count)
    : tn("{count} sheet, on one side", "{count} sheets, on one side", count);
}

/** @param {PrintPlan} plan @param {() => void} changed @returns {Content} */
export function drawChoices(plan, changed) {
  const jobChoice = (/** @type {PrintJob} */ job) => {
    const onchange = () => {
      plan.job = job;
      changed();
    };
    const props = { type: "radio", name: "job", value: job.id, checked: job === plan.job };
    return h(
      "label.toggle",
      {},
      h("input", { ...props, onchange }),
      h(
        "span",
        {},
        h("strong", {}, job.label),
        h("small", {}, sheetsInWords(plan.printoutOf(job))),
      ),
    );
  };
  const set = (/** @type {Partial<PrinterSettings>} */ changes) => {
    plan.changeSettings(changes);
    changed();
  };
  /** @type {[string, string][]} */
  const papers = [
    ["a4", "A4"],
    ["letter", "US Letter"],
  ];
  const ink = { label: t("Save ink"), about: t("The same pictures, without the backgrounds.") };
  return [
    h("fieldset", {}, h("legend", {}, t("What to print")), plan.jobs.map(jobChoice)),
    plan.canChange && drawOwnedChoice(plan, changed),
    field(
      t("Paper size"),
      select(papers, plan.settings.paper, (paper) => set({ paper }), { name: "paper" }),
    ),
    toggle(ink, plan.settings.savesInk, (savesInk) => set({ savesInk }), { name: "ink" }),
  ];
}

/** @param {OwnedPiece[]} spare @returns {Content} */
export function drawSpare(spare) {
  const names = spare.map(({ name }) => name);
  const counted = [...new Set(names)].map((name) => {
    const count = names.filter((other) => other === name).length;
    return count > 1 ? `${name} ×${count}` : name;
  });
  return (
    spare.length > 0 &&
    h("p.spare-pieces", {}, labelled(t("Take these out of the old deck"), listed(counted)))
  );
}

/** @param {PrintPlan} plan @param {() => void} changed @returns {Content} */
export function drawAdvice(plan, changed) {
  const { twoSided, advice } = plan.job;
  const steps = [
    t(
      "In the print window, choose the same paper size, and a scale of 100% or “Actual size”. Measure the line on the first sheet to be sure.",
    ),
    ...(twoSided
      ? [
          t(
            "Print on both sides, and flip on the long edge. If your printer cannot, print the odd pages, put them back in, and print the even ones.",
          ),
          t("Cut from the front, along the marks."),
        ]
      : []),
    ...advice,
  ];
  return [
    h("h2", {}, t("How to print it")),
    h(
      "ul",
      {},
      steps.map((step) => h("li", {}, step)),
    ),
    twoSided && drawShift(plan, changed),
  ];
}

/** @param {string} label @param {VNode} control @returns {VNode} */
function field(label, control) {
  return h("label.print-field", { key: label }, h("b", {}, label), control);
}

/** @param {PrintPlan} plan @param {() => void} changed @returns {Content} */
function drawOwnedChoice(plan, changed) {
  /** @type {[string, string][]} */
  const choices = [
    ["nothing", t("All of them")],
    ["standard", t("Changes to the standard deck")],
  ];
  if (plan.wasPrinted) choices.push(["printed", t("Changes since I last printed")]);
  const choose = (/** @type {string} */ owned) => {
    plan.owned = owned;
    changed();
  };
  return field(t("Which ones"), select(choices, plan.owned, choose, { name: "owned" }));
}

/** @param {PrintPlan} plan @param {() => void} changed @returns {Content} */
function drawShift(plan, changed) {
  const format = new Intl.NumberFormat(language(), { style: "unit", unit: "millimeter" });
  const shift = (/** @type {"right" | "down"} */ name, /** @type {string[]} */ [less, more]) => {
    /** @type {[string, string][]} */
    const choices = SHIFTS_MM.map((length) => [
      String(length),
      length ? labelled(length < 0 ? less : more, format.format(Math.abs(length))) : t("Not moved"),
    ]);
    const choose = (/** @type {string} */ length) => {
      plan.changeSettings({ [name]: Number(length) });
      changed();
    };
    return select(choices, String(plan.settings[name]), choose, { name });
  };
  const isMoved = Boolean(plan.settings.right || plan.settings.down);
  const words = t(
    "Print pages 1 and 2, and hold the sheet up to the light with its back towards you. Up to {length} mm does no harm. If the marks are further apart, move the backs.",
    { length: BLEED },
  );
  return h(
    "details",
    {},
    h("summary", {}, isMoved ? t("The backs are moved") : t("If the backs do not line up")),
    h("p", {}, words),
    field(t("Sideways"), shift("right", [t("To the left"), t("To the right")])),
    field(t("Up or down"), shift("down", [t("Upwards"), t("Downwards")])),
  );
}
