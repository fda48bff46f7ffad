// A visitor's own decks, and the ways to begin one. Its address is #decks.

import { GAMES, isKnown, unknownGameText } from "../../games/registry.js";
import { request, upload, welcome } from "../../net/host.js";
import { Refusal } from "../../net/transport.js";
import { drawBar } from "../../play/layout.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { goTo } from "../../ui/navigation.js";
import { closeDialog, openDialog, redraw } from "../../ui/screen.js";
import { artAddress, button, fileButton, icon } from "../../ui/widgets.js";
import { createDeck } from "../shared/decks.js";
import { downloadButtons } from "./downloads.js";
import { allSaved, unsavedName } from "./open-deck.js";

/** @import {DeckSummary, NewDeck} from "../../net/protocol.js" */
/** @import {DeckView} from "../../play/deck-types.js" */
/** @import {Content} from "../../ui/dom.js" */

export class DeckListScreen {
  /** @type {{game: string, deckView: DeckView, decks: DeckSummary[]}[]} */
  #games = [];

  constructor() {
    this.#load();
  }

  /** @returns {string} */
  title() {
    return `${t("My decks")} · Dragontable`;
  }

  close() {}

  /** @returns {Content} */
  draw() {
    const steps = t(
      "Play with the cards from your own box, or with ones you invent. Change a copy of the standard deck here, or fill in the template in a spreadsheet and upload it.",
    );
    return h(
      "div.deck-screen",
      {},
      drawBar(t("My decks"), false, []),
      h(
        "main",
        {},
        h(
          "section.panel",
          {},
          h("p", {}, steps),
          h(
            "div.row",
            {},
            fileButton(t("Upload a deck"), ".csv,.tsv,.txt,.xlsx,.xls,.ods", importDeck),
          ),
        ),
        h(
          "div.game-grid",
          {},
          this.#games.map(({ game, deckView, decks }) => drawGame(game, deckView, decks)),
        ),
        h("p.faint", {}, t("Decks are kept with your games. Download one to keep it safe.")),
      ),
    );
  }

  async #load() {
    await allSaved();
    const all = await request("GET decks", {});
    const ofGame = async (/** @type {string} */ game) => ({
      game,
      deckView: await GAMES[game].deckView(),
      decks: all.filter((deck) => deck.game === game),
    });
    this.#games = await Promise.all(Object.keys(welcome.games).filter(isKnown).map(ofGame));
    redraw();
  }
}

/** @param {string} game @param {DeckView} deckView @param {DeckSummary[]} decks @returns {Content} */
function drawGame(game, deckView, decks) {
  const link = (/** @type {DeckSummary} */ { id, name }) =>
    h(
      "li",
      { key: id },
      h(
        "a",
        { href: `#deck/${id}` },
        h("bdi", {}, unsavedName(id).read() ?? name),
        icon("arrow-right"),
      ),
    );
  const begin = () => createAndOpenDeck({ game, name: t("My deck") });
  return h(
    "section.panel",
    { "data-game": game },
    h("img.banner", { src: artAddress(`cover-${game}`), alt: "" }),
    h("h2", {}, GAMES[game].name()),
    decks.length > 0 && h("ul.own-decks", {}, decks.map(link)),
    h("p", {}, deckView.advice()),
    h(
      "div.row",
      {},
      button(t("New deck"), begin, { id: "new-deck", icon: "plus", primary: true }),
      h("a.button", { href: `#deck/${game}/print` }, icon("print"), t("Print the standard deck")),
      downloadButtons(game, t("Template")),
    ),
  );
}

/** @param {NewDeck} deck */
async function createAndOpenDeck(deck) {
  goTo(`deck/${await createDeck(deck)}`);
}

/** @param {File} file */
async function importDeck(file) {
  // A byte past the limit is enough for the host to refuse it, and is sent at once.
  const read = await upload("POST deck-files", file.slice(0, welcome.longest_deck_file + 1));
  const show = (
    /** @type {string} */ words,
    /** @type {string[]} */ lines,
    /** @type {Content} */ answers,
  ) => {
    const items = lines.map((line) => h("li", {}, line));
    const body = () => [h("p", {}, words), h("ul.problems", {}, items), answers];
    openDialog({ name: "problems", title: () => file.name, body });
  };
  if ("problems" in read) {
    show(t("Nothing was kept. Mend this in the file, and upload it again."), read.problems, null);
    return;
  }
  const { game, rows, notes } = read;
  if (!isKnown(game)) throw new Refusal(unknownGameText());
  const keep = () => createAndOpenDeck({ game, rows, name: file.name.replace(/\.\w+$/, "") });
  if (!notes.length) {
    await keep();
    return;
  }
  const answers = h(
    "div.row.answers",
    {},
    button(t("Cancel"), closeDialog, { id: "cancel" }),
    button(t("Keep the deck"), keep, { id: "keep-deck", primary: true }),
  );
  show(t("The deck could be read. Check that no card is among what follows."), notes, answers);
}
