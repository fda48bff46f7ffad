// The score pad on the screen. Every change is stored at once, and then sent to be scored.

import { inBackground, welcome } from "../../net/host.js";
import { asRefusal } from "../../net/transport.js";
import { redraw } from "../../ui/screen.js";
import { storedPad, storePad } from "../shared/stored-pads.js";
import { reversalOf, reversed } from "./reversals.js";

/** @import {AnyPad, Outcome, PadPerson} from "../../play/pad-types.js" */
/** @import {Entries, StoredPad} from "../shared/stored-pads.js" */

const MOST_STEPS = 2000;

/** @implements {AnyPad} */
export class OpenPad {
  /** @type {unknown} */
  details = null;
  /** @type {Outcome | null} */
  outcome = null;
  failure = "";
  #stored;
  /** The sheet that the sums are of, as JSON. */
  #scored = "";
  #isAsking = false;

  /** @param {StoredPad} stored */
  constructor(stored) {
    this.#stored = stored;
    this.id = stored.id;
    this.game = stored.game;
    this.reference = welcome.games[stored.game].score_pad;
    this.score();
  }

  /** @returns {PadPerson[]} */
  get people() {
    return this.#stored.entries.people;
  }

  /** @returns {object} */
  get sheet() {
    return this.#stored.entries.sheet;
  }

  /** @returns {object} */
  get place() {
    return this.#stored.place;
  }

  /** @returns {boolean} */
  get isScored() {
    return this.#scored === JSON.stringify(this.sheet);
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.#stored.steps.length > 0;
  }

  /** @param {(sheet: any) => void} edit @param {object} [place] */
  change(edit, place = {}) {
    const entries = structuredClone(this.#stored.entries);
    edit(entries.sheet);
    this.replace(entries, place);
  }

  /** @param {Entries} entries @param {object} [place] */
  replace(entries, place = {}) {
    const step = { reversal: reversalOf(this.#stored.entries, entries), place: this.place };
    const steps = [...this.#stored.steps, ...(step.reversal.length ? [step] : [])];
    this.#store({ entries, steps: steps.slice(-MOST_STEPS), place: { ...this.place, ...place } });
  }

  /** @param {object} place */
  go(place) {
    this.#store({ place: { ...this.place, ...place } });
  }

  /** It also returns to where the step was made, so that one sees what has been undone. */
  undo() {
    const { entries, steps } = this.#stored;
    const last = steps.at(-1);
    if (!last) return;
    const before = reversed(entries, last.reversal);
    this.#store({ entries: before, place: last.place, steps: steps.slice(0, -1) });
  }

  /** Takes what another tab has entered. */
  reload() {
    this.#stored = storedPad(this.id) ?? this.#stored;
    this.score();
    redraw();
  }

  /** One request at a time, until the sums are those of the latest sheet. */
  async score() {
    if (this.#isAsking || this.isScored) return;
    this.#isAsking = true;
    try {
      while (!this.isScored) {
        const body = { players: this.people.length, sheet: this.sheet };
        const answer = await inBackground("POST pads/{game}", { game: this.game, body });
        Object.assign(this, answer, { failure: "" });
        this.#scored = JSON.stringify(body.sheet);
      }
    } catch (failure) {
      Object.assign(this, { details: null, outcome: null, failure: asRefusal(failure).message });
      this.#scored = "";
    } finally {
      this.#isAsking = false;
    }
    redraw();
  }

  /** @param {Partial<StoredPad>} changes */
  #store(changes) {
    this.#stored = { ...this.#stored, ...changes };
    storePad(this.#stored);
    this.score();
    redraw();
  }
}
