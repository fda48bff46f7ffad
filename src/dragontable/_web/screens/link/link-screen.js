// A link that holds a game or a deck. Its address is #game/RECORD/POSITION/SEAT, or #cards/FILE/NAME.

import { GAMES, isKnown, unknownGameText } from "../../games/registry.js";
import { upload, welcome } from "../../net/host.js";
import { asRefusal, Refusal } from "../../net/transport.js";
import { drawStatusPage } from "../../play/layout.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { artAddress, button, icon } from "../../ui/widgets.js";
import { createDeck } from "../shared/decks.js";
import { nameIn, unpacked } from "../shared/links.js";

/** @import {NewDeck} from "../../net/protocol.js" */
/** @import {Content} from "../../ui/dom.js" */

export class LinkScreen {
  /** @type {NewDeck | null} */
  #deck = null;
  #failure = "";
  #isClosed = false;

  /** @param {string[]} address */
  constructor([page, letters, ...rest]) {
    const opening =
      page === "game" ? this.#openGame(letters, rest) : this.#readDeck(letters, rest[0]);
    opening.catch((failure) => (this.#failure = asRefusal(failure).message)).finally(redraw);
  }

  /** @returns {string} */
  title() {
    return "Dragontable";
  }

  close() {
    this.#isClosed = true;
  }

  /** A deck is kept only if the player says so. @returns {Content} */
  draw() {
    const deck = this.#deck;
    if (!deck) return drawStatusPage(this.#failure || t("One moment…"), Boolean(this.#failure));
    const keep = async () => location.replace(`#deck/${await createDeck(deck)}`);
    return h(
      "main.status-page",
      {},
      h("img.shared-deck", { src: artAddress(`cover-${deck.game}`), alt: "" }),
      h("h1", {}, h("bdi", {}, deck.name)),
      h(
        "p",
        {},
        t("Someone has sent you this deck for {game}.", { game: GAMES[deck.game].name() }),
      ),
      h(
        "div.row",
        {},
        h("a.button", { href: "#" }, icon("home"), t("Home")),
        button(t("Keep a copy"), keep, { id: "copy-deck", icon: "copy", primary: true }),
      ),
    );
  }

  /** @param {string} letters @param {string[]} place */
  async #openGame(letters, place) {
    const { code } = await upload("POST replays", await unpacked(letters));
    if (!this.#isClosed) location.replace(`#${["replay", code, ...place].join("/")}`);
  }

  /** @param {string} letters @param {string} [name] */
  async #readDeck(letters, name = "") {
    const read = await upload("POST deck-files", await unpacked(letters));
    if ("problems" in read) throw new Refusal(read.problems[0]);
    if (!isKnown(read.game)) throw new Refusal(unknownGameText());
    const typed = [...nameIn(name)].slice(0, welcome.longest_deck_name).join("");
    this.#deck = { game: read.game, rows: read.rows, name: typed || t("A deck of its own") };
  }
}
