// A deck that is being edited: it saves each change, and can undo them.

import { request } from "../../net/host.js";
import { asRefusal, Refusal } from "../../net/transport.js";
import { t } from "../../ui/i18n.js";
import { notify, redraw } from "../../ui/screen.js";
import { StoredValue } from "../../ui/stored-value.js";
import { areSame, merged } from "./merge.js";

/** @import {DeckRow, OwnDeck} from "../../net/protocol.js" */
/** @import {DeckView, EditableDeck} from "../../play/deck-types.js" */
/** @import {Change} from "./merge.js" */

const TYPING_PAUSE_MS = 800;
// Some browsers fail a page's requests just before they leave it.
const LEAVING_MS = 3000;

/** Saves are queued, so that each is made to the outcome of the last. @type {Promise<unknown>} */
let lastSave = Promise.resolve();

/** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
function enqueue(work) {
  const save = lastSave.then(work);
  lastSave = save.catch(() => {});
  return save;
}

/** Waits until every change has been saved or refused, and any that are made meanwhile. */
export async function allSaved() {
  let awaited;
  while (awaited !== lastSave) {
    awaited = lastSave;
    await awaited;
  }
}

/** @param {string} id @returns {StoredValue<string>} */
export function unsavedName(id) {
  return new StoredValue(`${id}.name`);
}

/** @param {unknown} failure @returns {false} */
function report(failure) {
  notify(asRefusal(failure).message);
  return false;
}

class EditConflict extends Refusal {}

/** @implements {EditableDeck} */
export class OpenDeck {
  /** @type {Change[]} */
  #done = [];
  /** @type {Change[]} */
  #waiting = [];
  /** @type {StoredValue<Change[]>} */
  #unsavedChanges;
  /** @type {string | null} */
  #typedName = null;
  #typingTimer = 0;
  #keyOf;

  /**
   * It takes up what an earlier page left unsaved.
   * @param {OwnDeck} deck
   * @param {DeckView["keyOf"]} keyOf
   */
  constructor(deck, keyOf) {
    this.deck = deck;
    this.#keyOf = keyOf;
    this.#unsavedChanges = new StoredValue(`${deck.id}.changes`);
    this.#unsavedChanges.read()?.forEach((change, index) => {
      // The first was on its way. If it arrived, it may be refused as a repeat.
      this.#send(change).catch(index ? report : () => false);
    });
    this.#typedName = unsavedName(deck.id).read();
    this.saveName();
  }

  /** @returns {string} */
  get name() {
    return this.#typedName ?? this.deck.name;
  }

  /** @returns {boolean} */
  get canUndo() {
    return this.#done.length > 0;
  }

  /** @param {string} name An empty one is only a step on the way to another. */
  typeName(name) {
    this.#typedName = name;
    unsavedName(this.deck.id).write(name.trim() ? name : null);
    clearTimeout(this.#typingTimer);
    if (name.trim()) this.#typingTimer = setTimeout(() => this.saveName(), TYPING_PAUSE_MS);
  }

  /** A name that could not be saved stays in its field, to be sent again. */
  saveName() {
    clearTimeout(this.#typingTimer);
    const save = async () => {
      const name = this.#typedName;
      if (name === null) return;
      try {
        if (name !== this.deck.name) await this.#put(() => ({ name }));
      } catch (failure) {
        report(failure);
        if (name.trim()) return;
      }
      if (name !== this.#typedName) return;
      this.#typedName = null;
      unsavedName(this.deck.id).write(null);
      redraw();
    };
    enqueue(save);
  }

  /** @param {(rows: DeckRow[]) => DeckRow[]} change @returns {Promise<boolean>} Whether it was saved. */
  edit(change) {
    const rows = this.#waiting.reduce(
      (all, one) => merged(one, all, this.#keyOf) ?? all,
      this.deck.rows,
    );
    return this.#send({ before: rows, after: change(rows) }).then(() => true, report);
  }

  /** Takes back this page's last change, and nothing that was done elsewhere. */
  undo() {
    const undo = async () => {
      const last = this.#done.at(-1);
      if (!last) return;
      try {
        await this.#apply({ before: last.after, after: last.before });
      } catch (failure) {
        if (!(failure instanceof EditConflict)) throw failure;
        notify(t("That cannot be undone, because the card has since been changed elsewhere."));
      }
      this.#done.pop();
      redraw();
    };
    enqueue(undo).catch(report);
  }

  /** Shows what other tabs have done. */
  refresh() {
    enqueue(() => this.#load()).then(redraw);
  }

  /** @param {Change} change @returns {Promise<void>} */
  #send(change) {
    const store = () => this.#unsavedChanges.write(this.#waiting.length ? this.#waiting : null);
    this.#waiting.push(change);
    store();
    return enqueue(async () => {
      const made = await this.#apply(change).finally(() => {
        this.#waiting.shift();
        setTimeout(store, LEAVING_MS);
      });
      store();
      if (!areSame(made.before, made.after)) this.#done.push(made);
      redraw();
    });
  }

  /** @param {Change} change @returns {Promise<Change>} As it turned out. */
  async #apply(change) {
    let before = change.before;
    await this.#put((current) => {
      const rows = merged(change, current, this.#keyOf);
      if (!rows)
        throw new EditConflict(t("This card has been changed elsewhere. Look at it again."));
      before = current;
      return { rows };
    });
    return { before, after: this.deck.rows };
  }

  /** @param {(rows: DeckRow[]) => {name?: string, rows?: DeckRow[]}} changesTo Asked again of a newer deck. */
  async #put(changesTo) {
    const { id, name, rows, revision } = this.deck;
    try {
      const body = { name, rows, revision, ...changesTo(rows) };
      this.deck = await request("PUT decks/{id}", { id, body });
    } catch (failure) {
      await this.#load();
      if (this.deck.revision === revision) throw failure;
      await this.#put(changesTo);
    }
  }

  async #load() {
    this.deck = await request("GET decks/{id}", { id: this.deck.id }).catch(() => this.deck);
  }
}
