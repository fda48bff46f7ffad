// Which of the screens for decks an address leads to.

import { loadStylesheets } from "../../ui/dom.js";
import { DeckEditorScreen } from "./editor-screen.js";
import { DeckListScreen } from "./list-screen.js";

/** @import {Screen} from "../../ui/screen.js" */

/** @param {string[]} address @returns {Promise<() => Screen>} */
export async function loadDeckScreen([page, typed, part]) {
  if (page === "decks") return () => new DeckListScreen();
  const id = typed.replace(/\W/g, "") || "-";
  if (part !== "print") return () => new DeckEditorScreen(id);
  const [{ PrintScreen }] = await Promise.all([
    import("./print-screen.js"),
    loadStylesheets("screens/decks/print-screen.css", "screens/decks/print-pages.css"),
  ]);
  return () => new PrintScreen(id);
}
