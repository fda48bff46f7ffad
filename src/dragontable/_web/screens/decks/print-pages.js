// Draws the pages of a print job. The preview and the printer are given the same ones.

import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { cutMarks, mirrored } from "./print-layout.js";

/** @import {Piece, PrintJob} from "../../play/deck-types.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @import {Box, Layout} from "./print-layout.js" */
/**
 * @typedef {object} Printout
 * @property {string} title
 * @property {PrintJob} job
 * @property {Layout} layout
 * @property {Piece[]} pieces
 * @property {{right: number, down: number}} shift Of the backs, in millimetres.
 */

const RULER_MM = 50;

/** @param {Printout} printout @returns {number} */
export function sheetCount({ pieces, layout }) {
  return Math.ceil(pieces.length / layout.places.length);
}

/** Each front is followed by its back. @param {Printout} printout @returns {VNode[]} */
export function drawPages(printout) {
  const sides = printout.job.twoSided ? [false, true] : [false];
  return Array.from({ length: sheetCount(printout) }).flatMap((_, sheet) =>
    sides.map((isBack) => drawPage(printout, sheet, isBack)),
  );
}

/** @param {number} length @returns {string} */
function mm(length) {
  return `${length}mm`;
}

/** @param {Printout} printout @param {number} sheet @param {boolean} isBack @returns {VNode} */
function drawPage(printout, sheet, isBack) {
  const { title, job, layout, shift } = printout;
  const { page, places } = layout;
  const pieces = printout.pieces.slice(sheet * places.length, (sheet + 1) * places.length);
  const behind = (/** @type {Box} */ box) => {
    const { left, top, ...size } = mirrored(box, page);
    return { ...size, left: left + shift.right, top: top + shift.down };
  };
  const boxes = places.slice(0, pieces.length).map((box) => (isBack ? behind(box) : box));
  // Seen from behind, a piece that lies on its side points the other way.
  const angle = layout.isTurned ? (isBack ? -90 : 90) : 0;
  const drawPiece = (/** @type {Box} */ box, /** @type {number} */ index) => {
    const centre = [box.left + box.width / 2, box.top + box.height / 2];
    // A transform is exact, where `left` and `top` would be rounded to whole pixels.
    const transform = `translate(${centre.map(mm)}) rotate(${angle}deg) translate(-50%, -50%)`;
    const { front, back } = pieces[index];
    return h("div.print-piece", { style: { transform } }, isBack ? back : front);
  };
  const numbers = { number: sheet + 1, count: sheetCount(printout) };
  const place = isBack
    ? t("Back of sheet {number}", numbers)
    : t("Sheet {number} of {count}", numbers);
  const style = {
    "--page-width": mm(page.width),
    "--page-height": mm(page.height),
    "--piece-width": mm(job.width),
    "--piece-height": mm(job.height),
    "--bleed": mm(layout.bleed),
  };
  return h(
    "figure.print-page",
    { style },
    h(
      "div.print-paper",
      { "aria-hidden": true, "data-caption": layout.captionAt },
      boxes.map(drawPiece),
      h(
        "svg.cut-marks",
        { viewBox: `0 0 ${page.width} ${page.height}` },
        // A mark between backs that have drifted would end up on a card.
        h("path", { d: cutMarks(boxes, !isBack) }),
      ),
      h("div.print-caption", {}, h("bdi", {}, title), h("span", {}, place), !isBack && drawRuler()),
    ),
    h("figcaption", {}, place),
  );
}

/** @returns {Content} */
function drawRuler() {
  const ticks = Array.from({ length: RULER_MM / 10 + 1 }, (_, index) => `M${index * 10} 0v2`);
  return [
    h("span", {}, t("This line is {length} mm long:", { length: RULER_MM })),
    h(
      "svg",
      { viewBox: `0 0 ${RULER_MM} 2`, style: { width: mm(RULER_MM) } },
      h("path", { d: `M0 2H${RULER_MM}${ticks.join("")}` }),
    ),
  ];
}
