// The page's own words. The English is written in place, and the host supplies the rest.

/** @typedef {Record<string, string | number>} Placeholders */

/** @type {Record<string, string | string[]>} */
let translations = {};
let current = "en";

/** @returns {string} */
export function language() {
  return current;
}

/** @param {string} code @param {Record<string, string | string[]>} texts */
export function setLanguage(code, texts) {
  current = code;
  translations = texts;
  document.documentElement.lang = code;
}

/** @param {string} english @param {Placeholders} [values] @returns {string} */
export function t(english, values = {}) {
  return interpolate(String(translations[english] ?? english), values);
}

/**
 * @param {string} one
 * @param {string} many
 * @param {number} count
 * @param {Placeholders} [values]
 * @returns {string}
 */
export function tn(one, many, count, values = {}) {
  const forms = translations[one] ?? [one, many];
  const form = new Intl.PluralRules(current).select(count) === "one" ? 0 : 1;
  return interpolate(forms[form], { count, ...values });
}

/** @param {string} label @param {string | number} value @returns {string} */
export function labelled(label, value) {
  return t("{label}: {value}", { label, value });
}

/** @param {string[]} words @returns {string} */
export function listed(words) {
  return new Intl.ListFormat(current === "en" ? "en-GB" : current).format(words);
}

/** @param {number} number @returns {string} */
export function signed(number) {
  return number > 0 ? `+${number}` : String(number).replace("-", "−");
}

/** @param {string} text @returns {string} */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** @param {string} colour @returns {string} */
export function colourName(colour) {
  /** @type {Record<string, string>} */
  const names = {
    black: t("black"),
    green: t("green"),
    red: t("red"),
    blue: t("blue"),
    yellow: t("yellow"),
    orange: t("orange"),
    purple: t("purple"),
  };
  return names[colour];
}

/** @param {string} template @param {Placeholders} values @returns {string} */
function interpolate(template, values) {
  return template.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @type {[unit: "day" | "hour" | "minute" | "second", seconds: number][]} */
const UNITS = [
  ["day", 86400],
  ["hour", 3600],
  ["minute", 60],
];

/** @param {number} seconds @returns {(typeof UNITS)[0]} The largest that fits into them. */
export function unitFor(seconds) {
  return UNITS.find(([, length]) => seconds >= length) ?? ["second", 1];
}

/** @param {number} seconds @returns {string} */
export function duration(seconds) {
  const [unit, length] = unitFor(seconds);
  const format = new Intl.NumberFormat(current, { style: "unit", unit, unitDisplay: "long" });
  return format.format(Math.round(seconds / length));
}

/** @param {string} label @param {string} before @param {string} after @returns {string} */
export function changed(label, before, after) {
  return labelled(label, `${before} → ${after}`);
}
