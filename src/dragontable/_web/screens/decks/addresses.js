// Which of the screens for decks an address leads to.

import { DeckEditorScreen } from "./editor-screen.js";
import { DeckListScreen } from "./list-screen.js";

/** @import {Screen} from "../../ui/screen.js" */

/** @param {string[]} address @returns {Promise<() => Screen>} */
export async function loadDeckScreen([page, id]) {
  return () => (page === "decks" ? new DeckListScreen() : new DeckEditorScreen(id));
}
