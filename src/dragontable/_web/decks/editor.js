// One deck, with every change kept at once. Its address is #deck/ID.

import { TITLES } from "../games/titles.js";
import { call, Refusal, welcome } from "../shell/api.js";
import { h } from "../shell/dom.js";
import { drawAbsence, drawBar } from "../shell/furniture.js";
import { myself } from "../shell/identity.js";
import { closeDialog, openDialog, redraw, tell } from "../shell/screen.js";
import { t } from "../shell/texts.js";
import { button, controlOf, icon, iconButton } from "../shell/widgets.js";
import { capacityOf, downloads } from "./keeping.js";

/** @import {Content} from "../shell/dom.js" */
/** @import {Display, Edit, Kept, Row} from "./types.js" */

export class Editor {
  #path;
  /** @type {{deck: Kept, display: Display} | null} */
  #open = null;
  #failure = "";
  /** @type {Row[][]} */
  #earlier = [];
  /** Changes take turns, so that each is made to the outcome of the last. */
  #saving = Promise.resolve(true);

  /** @param {string} id */
  constructor(id) {
    this.#path = `decks/${id.replace(/\W/g, "") || "-"}`;
    this.#fetch().catch((failure) => {
      if (!(failure instanceof Refusal)) throw failure;
      this.#failure = failure.message;
      redraw();
    });
  }

  /** @returns {string} */
  title() {
    return `${this.#open?.deck.name ?? t("My decks")} · Dragontable`;
  }

  close() {}

  /** @returns {Content} */
  draw() {
    if (!this.#open) return drawAbsence(this.#failure || t("My decks"), Boolean(this.#failure));
    const { deck, display } = this.#open;
    /** @type {Edit} */
    const edit = (change) => this.#save(({ rows }) => ({ rows: change(rows) }), true);
    const shelf = { href: "#decks", "aria-label": t("My decks"), title: t("My decks") };
    return h(
      "div.workshop",
      { "data-game": deck.game },
      drawBar(TITLES[deck.game].name(), false, [
        this.#earlier.length > 0 &&
          iconButton("undo", t("Undo the last change"), () => this.#undo(), null, {
            repeats: true,
          }),
        h("a.icon-button", shelf, icon("cards")),
      ]),
      h("main", {}, this.#drawHead(deck, display), display.drawDeck(deck, edit)),
    );
  }

  /** @param {Kept} deck @param {Display} display @returns {Content} */
  #drawHead(deck, display) {
    const rename = (/** @type {Event} */ event) => {
      const name = controlOf(event).value;
      this.#save(() => ({ name }), false);
    };
    const field = { value: deck.name, maxlength: welcome.longest_deck_name, onchange: rename };
    const why = !deck.players.length && capacityOf(deck);
    return h(
      "section.sheet-of-paper",
      {},
      h("label.inline-form", {}, h("b", {}, t("Name")), h("input.deck-name", field)),
      h("p", {}, display.advice()),
      h(
        "p",
        { role: "status" },
        h("b", {}, capacityOf(deck)),
        " ",
        t("Tap a card to change it. Every change is kept."),
      ),
      h(
        "div.row",
        {},
        button(t("Play"), () => this.#play(deck), { id: "play", primary: true, why }),
        button(t("Delete"), () => this.#askToDelete(deck), { id: "delete", icon: "trash" }),
        downloads(deck.id, t("Download")),
      ),
    );
  }

  async #fetch() {
    /** @type {Kept} */
    const deck = await call("GET", this.#path);
    this.#open = { deck, display: await TITLES[deck.game].deck() };
    redraw();
  }

  /**
   * @param {(deck: Kept) => {name?: string, rows?: Row[]}} change
   * @param {boolean} isUndoable
   * @returns {Promise<boolean>}
   */
  #save(change, isUndoable) {
    const save = async () => {
      if (!this.#open) return false;
      const { name, rows, revision } = this.#open.deck;
      try {
        const wish = { name, rows, revision, ...change(this.#open.deck) };
        this.#open.deck = await call("PUT", this.#path, wish);
      } catch (failure) {
        if (!(failure instanceof Refusal)) throw failure;
        await this.#fetch().catch(() => {}); // Another page may have changed it.
        tell(failure.message);
        return false;
      }
      if (isUndoable) this.#earlier.push(rows);
      redraw();
      return true;
    };
    this.#saving = this.#saving.then(save, save);
    return this.#saving;
  }

  async #undo() {
    const rows = this.#earlier.pop();
    if (rows && !(await this.#save(() => ({ rows }), false))) this.#earlier.push(rows);
  }

  /** @param {Kept} deck */
  async #play({ game, id }) {
    await this.#saving;
    location.hash = (await call("POST", "tables", { game, deck: id, ...myself() })).code;
  }

  /** @param {Kept} deck */
  #askToDelete({ name }) {
    const remove = async () => {
      await call("DELETE", this.#path);
      location.replace("#decks");
    };
    const body = () => [
      h("p", {}, t("Delete this deck for good? Games that were played with it keep their cards.")),
      h(
        "div.row",
        {},
        button(t("Cancel"), closeDialog, { id: "cancel" }),
        button(t("Delete"), remove, { id: "really", icon: "trash" }),
      ),
    ];
    openDialog({ name: "delete", title: () => name, body });
  }
}
