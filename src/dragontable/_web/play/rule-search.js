// Finding rules by everyday words, whatever their case, accents or endings.

import { language, t } from "../ui/i18n.js";

/** @import {Rule} from "./types.js" */

const WORD = /([\p{L}\p{N}\p{M}]+)/u;
const SHORTEST_STEM = 3;
const SHORTEST_PART = 5;
// How much it says of a rule that a word is found in each of these.
const WEIGHTS = { title: 8, keywords: 4, text: 1 };
const LIKENESS = { same: 1, beginning: 0.7, part: 0.4 };

export class RuleSearch {
  #endings = wordsIn(t("s, es, e, ed, ing"));
  #known = new Map();
  /** @type {string[]} */
  #wanted;

  /** @param {string} query */
  constructor(query) {
    const fillers = wordsIn(
      t(
        "a, an, and, are, can, do, does, for, happens, how, i, if, in, is, it, many, may, my, of, on, or, the, there, to, we, what, when, who, with, you",
      ),
    );
    const words = [...new Set(wordsIn(query))];
    const telling = words.filter((word) => !fillers.includes(word));
    this.#wanted = telling.length ? telling : words;
  }

  /** @returns {boolean} */
  get isEmpty() {
    return this.#wanted.length === 0;
  }

  /**
   * Those that have the most of the words, the best first.
   * @param {Rule[]} rules
   * @returns {{found: Rule[], hasEveryWord: boolean}}
   */
  among(rules) {
    const rated = rules.map((rule) => {
      const scores = this.#wanted.map((word) => this.#score(rule, word));
      const score = scores.reduce((sum, one) => sum + one, 0);
      return { rule, words: scores.filter(Boolean).length, score };
    });
    const most = Math.max(1, ...rated.map(({ words }) => words));
    const best = rated.filter(({ words }) => words === most);
    return {
      found: best.sort((one, other) => other.score - one.score).map(({ rule }) => rule),
      hasEveryWord: most === this.#wanted.length,
    };
  }

  /** The text in pieces, each with whether it is a word that was asked for. @param {string} text @returns {[string, boolean][]} */
  pieces(text) {
    const isWanted = (/** @type {string} */ piece) =>
      this.#wanted.some((word) => this.#likeness(word, plain(piece)) > 0);
    return text.split(WORD).map((piece) => [piece, isWanted(piece)]);
  }

  /** @param {Rule} rule @param {string} wanted @returns {number} */
  #score({ title, keywords, text, more = "", rulings = [] }, wanted) {
    const best = (/** @type {string} */ part) =>
      Math.max(0, ...wordsIn(part).map((word) => this.#likeness(wanted, word)));
    const inTexts = [text, more, ...rulings].reduce((sum, part) => sum + best(part), 0);
    return WEIGHTS.title * best(title) + WEIGHTS.keywords * best(keywords) + WEIGHTS.text * inTexts;
  }

  /** @param {string} wanted @param {string} word @returns {number} */
  #likeness(wanted, word) {
    const stems = this.#stemsOf(wanted);
    if (this.#stemsOf(word).some((stem) => stems.includes(stem))) return LIKENESS.same;
    if (word.startsWith(wanted) && !/^\d/.test(word)) return LIKENESS.beginning;
    // German joins words up: "Nachziehstapel" asks for "Stapel", and "Arten" for "Drachenarten".
    const [short, long] = [wanted, word].sort((one, other) => one.length - other.length);
    const isPart = language() === "de" && short.length >= SHORTEST_PART && long.includes(short);
    return isPart ? LIKENESS.part : 0;
  }

  /** The word, and the word without each ending that it may have. @param {string} word @returns {string[]} */
  #stemsOf(word) {
    if (!this.#known.has(word)) {
      const stems = this.#endings
        .filter((ending) => word.endsWith(ending) && word.length - ending.length >= SHORTEST_STEM)
        .map((ending) => word.slice(0, -ending.length));
      this.#known.set(word, [word, ...stems]);
    }
    return this.#known.get(word);
  }
}

/** @param {string} text @returns {string[]} */
function wordsIn(text) {
  return plain(text)
    .split(WORD)
    .filter((_, index) => index % 2);
}

/** Without capitals and accents. An umlaut may also be typed with an "e". @param {string} text @returns {string} */
function plain(text) {
  const bare = text.toLowerCase().normalize("NFKD").replace(/\p{M}/gu, "");
  const spelled = bare.replaceAll("ß", "ss").replaceAll("œ", "oe");
  return language() === "de" ? spelled.replace(/([aou])e/g, "$1") : spelled;
}
