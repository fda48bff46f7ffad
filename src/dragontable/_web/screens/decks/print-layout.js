// Where pieces and cut marks go on a page. Every length is in millimetres.

/** @import {PrintJob} from "../../play/deck-types.js" */
/**
 * @typedef {{width: number, height: number}} Size
 * @typedef {Size & {left: number, top: number}} Box
 *
 * @typedef {object} Layout
 * @property {Size} page
 * @property {Box[]} places Where the pieces are cut, seen from the front.
 * @property {boolean} isTurned Whether they lie on their sides.
 * @property {number} bleed How far their colour runs on past the cut.
 * @property {"foot" | "side"} captionAt
 */

/** @type {Record<string, Size>} */
export const PAPERS = {
  a4: { width: 210, height: 297 },
  letter: { width: 215.9, height: 279.4 },
};
export const BLEED = 2;

const LETTER_REGIONS = "US CA MX PR PH CL CO CR GT NI PA SV VE BZ DO".split(" ");
// Many printers cannot reach the outer quarter of an inch.
const MARGIN = 6.35;
const CAPTION = 9;
const MARK = { gap: 0.7, length: 4 };

/** @param {string} locale @returns {string} */
export function usualPaper(locale) {
  const region = locale.match(/-([a-z]{2})\b/i)?.[1].toUpperCase() ?? "";
  return LETTER_REGIONS.includes(region) ? "letter" : "a4";
}

/** The one that holds the most. @param {PrintJob} job @param {Size} page @returns {Layout} */
export function layoutOf(job, page) {
  const [upright, turned] = [false, true].map((isTurned) => gridOf(job, page, isTurned));
  return turned.places.length > upright.places.length ? turned : upright;
}

/** Where it is once the sheet is flipped on its long edge. @param {Box} box @param {Size} page @returns {Box} */
export function mirrored(box, page) {
  return { ...box, left: page.width - box.left - box.width };
}

/**
 * A short line outwards from each end of each cut, which stops before any other piece.
 * @param {Box[]} boxes
 * @param {boolean} marksGaps Whether the gaps between pieces have them too.
 * @returns {string} An SVG path.
 */
export function cutMarks(boxes, marksGaps) {
  const roomAt = (/** @type {number} */ x, /** @type {number} */ y) =>
    !boxes.some(
      ({ left, top, width, height }) =>
        Math.abs(x - left - width / 2) < width / 2 + 0.1 &&
        Math.abs(y - top - height / 2) < height / 2 + 0.1,
    );
  const mark = (/** @type {number[]} */ [x, y], /** @type {number[]} */ [across, down]) => {
    const at = (/** @type {number} */ far) => [x + across * far, y + down * far];
    const isFree = (/** @type {number} */ far) => roomAt(at(far)[0], at(far)[1]);
    if (isFree(MARK.length)) return `M${at(marksGaps ? MARK.gap : BLEED)}L${at(MARK.length)}`;
    return marksGaps && isFree(BLEED) ? `M${at(MARK.gap)}L${at(BLEED)}` : "";
  };
  const marksOf = (/** @type {Box} */ { left, top, width, height }) =>
    [-1, 1].flatMap((across) =>
      [-1, 1].map((down) => {
        const corner = [across < 0 ? left : left + width, down < 0 ? top : top + height];
        return mark(corner, [across, 0]) + mark(corner, [0, down]);
      }),
    );
  return boxes.flatMap(marksOf).join("");
}

/** @param {PrintJob} job @param {Size} page @param {boolean} isTurned @returns {Layout} */
function gridOf(job, page, isTurned) {
  const [width, height] = isTurned ? [job.height, job.width] : [job.width, job.height];
  // With nothing on the back to line up, neighbours share a cut.
  const bleed = job.twoSided ? BLEED : 0;
  const fit = (/** @type {number} */ length, /** @type {number} */ room) => {
    const step = length + 2 * bleed;
    const count = Math.floor((room - 2 * MARGIN + 2 * bleed) / step);
    return { step, count, margin: (room - count * step) / 2 + bleed };
  };
  const [across, down] = [fit(width, page.width), fit(height, page.height)];
  const captionAt = down.margin >= MARGIN + CAPTION / 2 ? "foot" : "side";
  const top =
    captionAt === "foot" ? Math.min(down.margin, 2 * down.margin - MARGIN - CAPTION) : down.margin;
  const places = Array.from({ length: across.count * down.count }, (_, index) => ({
    left: across.margin + (index % across.count) * across.step,
    top: top + Math.floor(index / across.count) * down.step,
    width,
    height,
  }));
  return { page, places, isTurned, bleed, captionAt };
}
