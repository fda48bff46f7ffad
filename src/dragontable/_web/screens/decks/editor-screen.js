// One deck, with every change saved at once. Its address is #deck/ID.

import { GAMES } from "../../games/registry.js";
import { request, welcome } from "../../net/host.js";
import { asRefusal } from "../../net/transport.js";
import { drawBar, drawStatusPage } from "../../play/layout.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { goTo } from "../../ui/navigation.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { button, controlOf, icon, iconButton } from "../../ui/widgets.js";
import { capacityOf } from "../shared/decks.js";
import { myIdentity } from "../shared/identity.js";
import { shareDeck } from "../shared/links.js";
import { downloadButtons } from "./downloads.js";
import { lastPrinted } from "./last-printed.js";
import { loadDeck } from "./load-deck.js";
import { allSaved, OpenDeck } from "./open-deck.js";

/** @import {OwnDeck} from "../../net/protocol.js" */
/** @import {DeckView} from "../../play/deck-types.js" */
/** @import {Content} from "../../ui/dom.js" */

export class DeckEditorScreen {
  #id;
  /** @type {{editing: OpenDeck, deckView: DeckView} | null} */
  #open = null;
  #failure = "";
  #closing = new AbortController();

  /** @param {string} id */
  constructor(id) {
    this.#id = id;
    this.#load().catch((failure) => {
      this.#failure = asRefusal(failure).message;
      redraw();
    });
  }

  /** @returns {string} */
  title() {
    return `${this.#open?.editing.deck.name ?? t("My decks")} · Dragontable`;
  }

  close() {
    this.#closing.abort();
    this.#open?.editing.saveName();
  }

  /** @returns {Content} */
  draw() {
    if (!this.#open) return drawStatusPage(this.#failure || t("My decks"), Boolean(this.#failure));
    const { editing, deckView } = this.#open;
    const { deck } = editing;
    const listLink = { href: "#decks", "aria-label": t("My decks"), title: t("My decks") };
    return h(
      "div.deck-screen",
      { "data-game": deck.game },
      drawBar(GAMES[deck.game].name(), false, [
        editing.canUndo &&
          iconButton("undo", t("Undo the last change"), () => editing.undo(), null, {
            repeats: true,
          }),
        h("a.icon-button", listLink, icon("cards")),
      ]),
      h("main", {}, this.#drawHead(editing, deckView), deckView.drawDeck(deck, editing)),
    );
  }

  /** @param {OpenDeck} editing @param {DeckView} deckView @returns {Content} */
  #drawHead(editing, deckView) {
    const { deck } = editing;
    const field = {
      value: editing.name,
      maxlength: welcome.longest_deck_name,
      oninput: (/** @type {Event} */ event) => editing.typeName(controlOf(event).value),
      onchange: () => editing.saveName(),
    };
    const saved = () => {
      editing.saveName();
      return allSaved();
    };
    const why = !deck.players.length && capacityOf(deck);
    return h(
      "section.panel",
      {},
      h("label.inline-form", {}, h("b", {}, t("Name")), h("input.deck-name", field)),
      h("p", {}, deckView.advice()),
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
        button(t("Play"), () => saved().then(() => play(deck)), { id: "play", primary: true, why }),
        button(t("Share"), () => saved().then(() => shareDeck(editing.deck)), {
          id: "share-deck",
          icon: "share",
        }),
        button(t("Print"), () => goTo(`deck/${deck.id}/print`), {
          id: "print-deck",
          icon: "print",
        }),
        button(t("Delete"), () => this.#askToDelete(deck), { id: "delete", icon: "trash" }),
        downloadButtons(deck.id, t("Download"), saved),
      ),
    );
  }

  async #load() {
    const { deck, deckView } = await loadDeck(this.#id);
    const { signal } = this.#closing;
    if (signal.aborted) return;
    const editing = new OpenDeck(deck, deckView.keyOf);
    this.#open = { editing, deckView };
    const onVisibility = () => (document.hidden ? editing.saveName() : editing.refresh());
    document.addEventListener("visibilitychange", onVisibility, { signal });
    redraw();
    deckView.resume?.(editing);
  }

  /** @param {OwnDeck} deck */
  #askToDelete({ name }) {
    const remove = async () => {
      await allSaved();
      await request("DELETE decks/{id}", { id: this.#id });
      lastPrinted(this.#id).write(null);
      location.replace("#decks");
    };
    const body = () => [
      h("p", {}, t("Delete this deck for good? Games that were played with it keep their cards.")),
      h(
        "div.row",
        {},
        button(t("Cancel"), closeDialog, { id: "cancel" }),
        button(t("Delete"), remove, { id: "confirm-delete", icon: "trash" }),
      ),
    ];
    openDialog({ name: "delete", title: () => name, body });
  }
}

/** @param {OwnDeck} deck */
async function play({ game, id }) {
  location.hash = (
    await request("POST tables", { body: { game, deck: id, ...myIdentity() } })
  ).code;
}
