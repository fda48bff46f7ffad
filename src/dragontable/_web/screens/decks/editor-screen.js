// One deck, with every change saved at once. Its address is #deck/ID.

import { GAMES } from "../../games/registry.js";
import { hostOffers, request, welcome } from "../../net/host.js";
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
import { DeckTest, testedVersions } from "./deck-test.js";
import { downloadButtons } from "./downloads.js";
import { lastPrinted } from "./last-printed.js";
import { loadDeck } from "./load-deck.js";
import { allSaved, OpenDeck } from "./open-deck.js";
import { drawVerdictOn } from "./test-findings.js";
import { drawTestBar, drawTestPanel, showTestPanel } from "./test-panel.js";

/** @import {DeckRow, OwnDeck, SetUp} from "../../net/protocol.js" */
/** @import {DeckView} from "../../play/deck-types.js" */
/** @import {Content} from "../../ui/dom.js" */

export class DeckEditorScreen {
  #id;
  /** @type {{editing: OpenDeck, deckView: DeckView, test: DeckTest} | null} */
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
    this.#open?.test.close();
  }

  /** @returns {Content} */
  draw() {
    if (!this.#open) return drawStatusPage(this.#failure || t("My decks"), Boolean(this.#failure));
    const { editing, deckView, test } = this.#open;
    const { deck } = editing;
    test.follow();
    const { report } = test;
    const markOf = (/** @type {DeckRow} */ row) => {
      const index = deck.rows.indexOf(row);
      const isWarnedOf = deck.warnings.some(({ rows }) => rows.includes(index));
      return h("div.marks", {}, isWarnedOf && drawWarningSign(), drawVerdictOn(report, index));
    };
    const testing = { test, editing, deckView, play: play.bind(null, deck), show: showTestPanel };
    const listLink = { href: "#decks", "aria-label": t("My decks"), title: t("My decks") };
    return h(
      "div.deck-screen",
      { "data-game": deck.game },
      drawBar(GAMES[deck.game].name(), false, [
        editing.canUndo &&
          iconButton("undo", t("Undo the last change"), () => editing.undo(), null, {
            repeats: true,
          }),
        iconButton("trash", t("Delete"), () => this.#askToDelete(deck), null, { id: "delete" }),
        h("a.icon-button", listLink, icon("cards")),
      ]),
      h(
        "main",
        {},
        this.#drawHead(editing, deckView, test),
        test.isOpen && drawTestPanel(testing),
        deckView.drawDeck(deck, editing, markOf),
      ),
      test.isOpen && drawTestBar(test),
    );
  }

  /** @param {OpenDeck} editing @param {DeckView} deckView @param {DeckTest} test @returns {Content} */
  #drawHead(editing, deckView, test) {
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
    const startTest = async () => {
      await saved();
      test.start();
      showTestPanel();
    };
    const warning = (/** @type {{text: string}} */ { text }) =>
      h("li", {}, drawWarningSign(), " ", text);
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
      deck.warnings.length > 0 && h("ul.deck-warnings", {}, deck.warnings.map(warning)),
      h(
        "div.row",
        {},
        button(t("Play"), () => saved().then(() => play(deck)), { id: "play", primary: true, why }),
        hostOffers(deck.game, "lab") &&
          button(t("Test this deck"), startTest, { id: "test-deck", icon: "bot", why }),
        button(t("Share"), () => saved().then(() => shareDeck(editing.deck)), {
          id: "share-deck",
          icon: "share",
        }),
        button(t("Print"), () => goTo(`deck/${deck.id}/print`), {
          id: "print-deck",
          icon: "print",
        }),
        downloadButtons(deck.id, t("Download"), saved),
      ),
    );
  }

  async #load() {
    const { deck, deckView } = await loadDeck(this.#id);
    const { signal } = this.#closing;
    if (signal.aborted) return;
    const editing = new OpenDeck(deck, deckView.keyOf);
    this.#open = { editing, deckView, test: new DeckTest(editing) };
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
      testedVersions(this.#id).write(null);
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

/** @returns {Content} */
function drawWarningSign() {
  return h("b.verdict", { "data-kind": "warning" }, t("Warning"));
}

/** @param {OwnDeck} deck @param {number[]} [headStarts] By seat. The player has the first. */
async function play({ game, id }, headStarts) {
  /** @type {SetUp["chairs"] | undefined} */
  const chairs = headStarts?.map((points, seat) => ({
    ...{ name: "", portrait: null, level: null, guided: false, hints: false },
    kind: seat ? "bot" : "person",
    head_start: points,
  }));
  /** @type {SetUp | undefined} */
  const setUp = chairs && { chairs, options: {}, deck: id, tempo: "live", timer: null };
  const body = { game, deck: id, set_up: setUp, ...myIdentity() };
  goTo((await request("POST tables", { body })).code);
}
