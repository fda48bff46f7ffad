// The test of a deck that is being edited. It asks for games until it has enough, and follows changes.

import { inBackground } from "../../net/host.js";
import { asRefusal } from "../../net/transport.js";
import { redraw } from "../../ui/screen.js";
import { StoredValue } from "../../ui/stored-value.js";
import { areSame } from "./merge.js";

/** @import {Report} from "../../net/deck-tests.js" */
/** @import {DeckRow, OwnDeck} from "../../net/protocol.js" */
/** @import {EditableDeck} from "../../play/deck-types.js" */
/**
 * @typedef {object} Run One version of the deck, with one set of choices.
 * @property {OwnDeck} deck
 * @property {string | null} id
 * @property {Report | null} report
 */

const USUAL_PLAYERS = 3;
const EDITING_PAUSE_MS = 500;

/** @param {string} id @returns {StoredValue<DeckRow[][]>} The last two, the latest first. */
export function testedVersions(id) {
  return new StoredValue(`${id}.tested`);
}

export class DeckTest {
  isOpen = false;
  /** Until it is stopped, it begins anew whenever the cards change. */
  isFollowing = false;
  failure = "";
  /** The fix that is being looked for. @type {string | null} */
  fixing = null;
  /** @type {Run | null} */
  run = null;
  /** @type {number | null} */
  #chosenPlayers = null;
  /** @type {"standard" | "last" | null} */
  #chosenBaseline = null;
  /** @type {Run | null} */
  #asking = null;
  #editing;
  #versions;

  /** @param {EditableDeck} editing */
  constructor(editing) {
    this.#editing = editing;
    this.#versions = [...(testedVersions(editing.deck.id).read() ?? []), editing.deck.rows];
  }

  /** @returns {number} */
  get players() {
    const { players } = this.#editing.deck;
    const wanted = this.#chosenPlayers ?? USUAL_PLAYERS;
    return players.includes(wanted) ? wanted : (players.at(-1) ?? wanted);
  }

  /** @returns {DeckRow[] | undefined} */
  get lastVersion() {
    return this.#versions.find((rows) => !areSame(rows, this.#editing.deck.rows));
  }

  /** @returns {"standard" | "last"} */
  get baseline() {
    return this.lastVersion ? (this.#chosenBaseline ?? "last") : "standard";
  }

  /** Unless the cards have changed since. @returns {Report | null} */
  get report() {
    return this.run && this.#isCurrent(this.run) ? this.run.report : null;
  }

  /** @returns {boolean} */
  get isRunning() {
    if (this.failure || !this.#editing.deck.players.length) return false;
    return this.fixing !== null || (this.isFollowing && !this.report?.done);
  }

  /** Or goes on, after a stop that came before the end. */
  start() {
    if (this.failure || this.report?.done) this.run = null;
    Object.assign(this, { isOpen: true, isFollowing: true, failure: "" });
    if (this.run && this.#isCurrent(this.run)) this.#keepAsking(this.run);
    else this.#beginAnew(0);
    redraw();
  }

  stop() {
    Object.assign(this, { isFollowing: false, fixing: null });
    redraw();
  }

  close() {
    Object.assign(this, { isOpen: false, run: null });
    this.stop();
  }

  /** @param {{players?: number, baseline?: "standard" | "last"}} choice */
  choose({ players, baseline }) {
    this.#chosenPlayers = players ?? this.#chosenPlayers;
    this.#chosenBaseline = baseline ?? this.#chosenBaseline;
    this.run = null;
    this.start();
  }

  /** Its games come before those of the test. @param {string} fix */
  findFix(fix) {
    this.fixing = fix;
    if (this.run) this.#keepAsking(this.run);
    redraw();
  }

  /** For whenever the deck may have changed. */
  follow() {
    if (!this.run || this.#isCurrent(this.run)) return;
    Object.assign(this, { run: null, fixing: null, failure: "" });
    if (this.isFollowing) this.#beginAnew(EDITING_PAUSE_MS);
  }

  /** @param {Run} run @returns {boolean} */
  #isCurrent({ deck }) {
    return deck === this.#editing.deck || areSame(deck.rows, this.#editing.deck.rows);
  }

  /** @param {number} delay In milliseconds. */
  #beginAnew(delay) {
    const run = { deck: this.#editing.deck, id: null, report: null };
    Object.assign(this, { run, fixing: null });
    setTimeout(() => this.#keepAsking(run), delay);
  }

  /** @param {Run} run */
  async #keepAsking(run) {
    if (this.#asking === run || this.run !== run) return;
    this.#asking = run;
    try {
      while (this.run === run && this.isRunning) await this.#askOnce(run);
    } catch (failure) {
      if (this.run === run)
        Object.assign(this, { failure: asRefusal(failure).message, fixing: null });
      redraw();
    } finally {
      if (this.#asking === run) this.#asking = null;
    }
  }

  /** @param {Run} run */
  async #askOnce(run) {
    const { game, id, rows } = run.deck;
    if (run.id === null) {
      const last = this.lastVersion;
      const against = (this.baseline === "last" && last) || null;
      const body = { game, players: this.players, rows, against };
      const begun = await inBackground("POST deck-tests", { body });
      run.id = begun.id;
      this.#versions = last ? [rows, last] : [rows];
      testedVersions(id).write(this.#versions);
      return;
    }
    const fix = this.fixing;
    run.report = await inBackground("POST deck-tests/{id}", { id: run.id, body: { fix } });
    if (fix !== null && fix === this.fixing && run.report.fixes[fix].done) this.fixing = null;
    redraw();
  }
}
