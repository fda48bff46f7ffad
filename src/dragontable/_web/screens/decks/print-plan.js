// What is to be printed of a deck, and how: the choices, and the pages that follow from them.

import { GAMES } from "../../games/registry.js";
import { t } from "../../ui/i18n.js";
import { StoredValue } from "../../ui/stored-value.js";
import { lastPrinted } from "./last-printed.js";
import { AID } from "./print-aid.js";
import { changesFrom } from "./print-changes.js";
import { layoutOf, PAPERS, usualPaper } from "./print-layout.js";

/** @import {Deck, OwnDeck} from "../../net/protocol.js" */
/** @import {PrintJob} from "../../play/deck-types.js" */
/** @import {OwnedPiece} from "./last-printed.js" */
/** @import {Printout} from "./print-pages.js" */
/** @typedef {{paper: string, savesInk: boolean, right: number, down: number}} PrinterSettings */

/** They suit a printer, and so hold for every deck. @type {StoredValue<Partial<PrinterSettings>>} */
const storedSettings = new StoredValue("printer");

export class PrintPlan {
  /** @type {PrinterSettings} */
  settings = {
    paper: usualPaper(navigator.language),
    savesInk: false,
    right: 0,
    down: 0,
    ...storedSettings.read(),
  };
  /** What the user has already: "nothing", the "standard" deck, or what was "printed" last. */
  owned = "nothing";
  #standard;

  /** @param {OwnDeck} deck @param {Deck} standard @param {PrintJob[]} jobs */
  constructor(deck, standard, jobs) {
    this.deck = deck;
    this.#standard = standard;
    this.jobs = jobs;
    this.job = jobs[0];
  }

  /** @returns {boolean} */
  get isStandard() {
    return this.deck.id === this.deck.game;
  }

  /** @returns {boolean} Whether the chosen job's pieces can differ from one printing to the next. */
  get canChange() {
    return !this.isStandard && this.job.id !== AID;
  }

  /** @returns {boolean} */
  get wasPrinted() {
    return lastPrinted(this.deck.id).read() !== null;
  }

  /** @returns {string} */
  get deckName() {
    return this.isStandard ? t("The standard deck") : this.deck.name;
  }

  /** @param {Partial<PrinterSettings>} changes */
  changeSettings(changes) {
    Object.assign(this.settings, changes);
    storedSettings.write({ ...storedSettings.read(), ...changes });
  }

  /** @param {PrintJob} job @returns {Printout & {spare: OwnedPiece[]}} */
  printoutOf(job) {
    const { missing, spare } = this.#changesOf(job);
    const { paper, right, down } = this.settings;
    return {
      title: `${GAMES[this.deck.game].name()} · ${this.deckName}`,
      job,
      layout: layoutOf(job, PAPERS[paper]),
      pieces: missing,
      shift: { right, down },
      spare,
    };
  }

  /** With what was there before, the user now has all of the chosen job's pieces. */
  rememberAsPrinted() {
    const record = lastPrinted(this.deck.id);
    // Those that are kept go by the names that are printed on them.
    const { kept, missing } = this.#changesOf(this.job);
    const pieces = [...kept, ...missing].map(({ name, look }) => ({ name, look }));
    record.write({ ...record.read(), [this.job.id]: pieces });
  }

  /** @param {PrintJob} job @returns {ReturnType<typeof changesFrom>} */
  #changesOf(job) {
    return changesFrom(this.#ownedOf(job), job.piecesOf(this.deck));
  }

  /** @param {PrintJob} job @returns {OwnedPiece[]} */
  #ownedOf(job) {
    if (job.id === AID || this.owned === "nothing") return [];
    if (this.owned === "standard") return job.piecesOf(this.#standard);
    return lastPrinted(this.deck.id).read()?.[job.id] ?? [];
  }
}
