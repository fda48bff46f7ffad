// A player's own pages. Their addresses are #history/GAME, #friends/GAME and #me.

import { request } from "../../net/host.js";
import { asRefusal, Refusal } from "../../net/transport.js";
import { drawBar } from "../../play/layout.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { preferences } from "../../ui/preferences.js";
import { redraw } from "../../ui/screen.js";
import { picture, portrait } from "../../ui/widgets.js";
import { syncPlayer } from "../shared/me.js";
import { drawFailure, drawGameTabs, drawLoading, drawTab, offeredGames } from "../shared/pages.js";
import { drawFriends } from "./friends.js";
import { drawHistory } from "./history.js";
import { drawProfile } from "./profile.js";

/** @import {Friend, History, Me} from "../../net/players.js" */
/** @import {Content} from "../../ui/dom.js" */

let lastGame = "";

export class MeScreen {
  /** @type {Me | null} */
  #me = null;
  /** @type {History | null} */
  #history = null;
  /** @type {Friend[] | null} */
  #friends = null;
  #failure = "";
  #page;
  #game;

  /** @param {string[]} address */
  constructor([page, game = lastGame]) {
    this.#page = page;
    this.#game = offeredGames().includes(game) ? game : "";
    this.#load();
  }

  /** @returns {string} */
  title() {
    return `${this.#heading()} · Dragontable`;
  }

  close() {}

  /** @returns {Content} */
  draw() {
    if (this.#me && this.#me.id !== preferences.player) {
      this.#me = this.#history = this.#friends = null; // Another tab has switched the device.
      this.#load();
    }
    const tab = (/** @type {string} */ page, /** @type {Content} */ sign) =>
      drawTab(`#${page}`, page === this.#page, sign, this.#heading(page));
    return h(
      "div.pages.me-screen",
      {},
      drawBar(this.#me?.name || this.#heading(), false, []),
      h(
        "main",
        {},
        h(
          "nav.tabs",
          { "aria-label": t("My pages") },
          tab("history", picture("trophy")),
          tab("friends", picture("heart")),
          tab("me", portrait(preferences.portrait)),
        ),
        this.#page !== "me" && this.#game && drawGameTabs(this.#page, offeredGames(), this.#game),
        this.#failure ? drawFailure(this.#failure, () => this.#load()) : this.#drawPage(),
      ),
    );
  }

  /** @returns {string} */
  #heading(page = this.#page) {
    return { history: t("History"), friends: t("Friends") }[page] ?? t("Me");
  }

  /** @returns {Content} */
  #drawPage() {
    const [me, history, friends] = [this.#me, this.#history, this.#friends];
    if (me && this.#page === "me") return drawProfile(me, () => this.#load());
    if (history)
      return drawHistory(
        this.#game,
        history,
        () => this.#loadOlder(history),
        () => this.#load(),
      );
    if (me && friends) return drawFriends(this.#game, me, friends);
    return drawLoading();
  }

  async #load() {
    try {
      await syncPlayer();
      const me = await request("GET me", {});
      const played = (/** @type {string} */ game) => me.games[game].played;
      this.#game ||= offeredGames().sort((one, other) => played(other) - played(one))[0];
      const game = this.#game;
      if (this.#page !== "me") lastGame = game;
      if (this.#page === "history") this.#history = await historyOf(game, "");
      if (this.#page === "friends")
        this.#friends = await request("GET me/friends/{game}", { game });
      // Or else drawing would load it again, for as long as the settings could not be fetched.
      if (me.id !== preferences.player) throw new Refusal(t("Your games could not be loaded."));
      [this.#me, this.#failure] = [me, ""];
    } catch (failure) {
      this.#failure = asRefusal(failure).message;
    }
    redraw();
  }

  /** @param {History} shown */
  async #loadOlder(shown) {
    const { games, older } = await historyOf(this.#game, shown.older ?? "");
    this.#history = { ...shown, games: [...shown.games, ...games], older };
    redraw();
  }
}

/** @param {string} game @param {string} before @returns {Promise<History>} */
function historyOf(game, before) {
  return request("GET me/history/{game}", { game, query: { before } });
}
