// Loads a deck, and what draws its game's cards.

import { GAMES, isKnown, unknownGameText } from "../../games/registry.js";
import { request } from "../../net/host.js";
import { Refusal } from "../../net/transport.js";
import { allSaved } from "./open-deck.js";

/** @import {OwnDeck} from "../../net/protocol.js" */
/** @import {DeckView} from "../../play/deck-types.js" */

/**
 * @param {string} id Or a game, for its standard deck.
 * @returns {Promise<{deck: OwnDeck, deckView: DeckView}>}
 */
export async function loadDeck(id) {
  await allSaved();
  const deck = await request("GET decks/{id}", { id });
  if (!isKnown(deck.game)) throw new Refusal(unknownGameText());
  return { deck, deckView: await GAMES[deck.game].deckView() };
}
