// A test's findings, in words.

import { language, listed, t, tn } from "../../ui/i18n.js";

/** @import {CardFinding, Range, Report} from "../../net/deck-tests.js" */

/** @param {number} value @param {Intl.NumberFormatOptions} [style] @returns {string} */
export function number(value, style) {
  return value.toLocaleString(language(), { maximumFractionDigits: 1, ...style }).replace("-", "−");
}

/** @param {number} value @returns {string} */
export function points(value) {
  return number(value, { minimumFractionDigits: 1, signDisplay: "exceptZero" });
}

/** @param {number} share @returns {string} */
export function percent(share) {
  return number(share, { style: "percent", maximumFractionDigits: 0 });
}

/** @param {CardFinding["kind"]} kind @returns {string} */
export function verdict(kind) {
  return {
    "too strong": t("Too strong"),
    strong: t("Strong"),
    weak: t("Weak"),
    "too weak": t("Too weak"),
    "never used": t("Never used"),
  }[kind];
}

/** @param {Range} worth @returns {string} */
export function worthInWords({ value, low, high }) {
  return t("Drawing it is worth {points} points, compared with another card ({low} to {high}).", {
    points: points(value),
    low: points(low),
    high: points(high),
  });
}

/** @param {number} seat @returns {string} */
export function seatName(seat) {
  return t("Seat {number}", { number: seat + 1 });
}

/** @param {Report} report @returns {string} */
export function seatsInWords({ seats }) {
  const named = (/** @type {string} */ finding) =>
    listed(seats.flatMap((one, seat) => (one.finding === finding ? [`${seat + 1}`] : [])));
  const [gains, loses] = [named("gains"), named("loses")];
  const sentences = [
    gains && t("It is an advantage to sit in seat {seats}.", { seats: gains }),
    loses && t("It is a disadvantage to sit in seat {seats}.", { seats: loses }),
  ];
  return sentences.filter(Boolean).join(" ") || t("No seat is clearly better than another.");
}

/** @param {CardFinding} finding @returns {boolean} Whether it is more than a small difference. */
export function matters({ kind, fix }) {
  return fix !== null || (kind !== "strong" && kind !== "weak");
}

/** @param {Report} report @returns {string} */
export function findingsInBrief({ cards, seats, dragged_on: dragged }) {
  const others = [seats.some(({ finding }) => finding), dragged.games > 0].filter(Boolean);
  const count = cards.filter(matters).length + others.length;
  return count ? tn("{count} finding", "{count} findings", count) : t("No findings");
}
