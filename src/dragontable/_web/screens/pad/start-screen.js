// Before a score pad: which game, who is playing, and the pads that were begun earlier.

import { welcome } from "../../net/host.js";
import { drawBar } from "../../play/layout.js";
import { h } from "../../ui/dom.js";
import { language, listed, t } from "../../ui/i18n.js";
import { goTo } from "../../ui/navigation.js";
import { openConfirmation, redraw } from "../../ui/screen.js";
import { button, iconButton } from "../../ui/widgets.js";
import { drawGameTabs, panel } from "../shared/pages.js";
import { openRules } from "../shared/rules.js";
import { forgetPad, isSameName, MOST_PADS, storedPads, storePad } from "../shared/stored-pads.js";
import { drawPeople, named, newcomer, playersOfDevice, whyNotSeated } from "./people.js";

/** @import {PadPerson, PadView} from "../../play/pad-types.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @import {StoredPad} from "../shared/stored-pads.js" */

export class StartScreen {
  #game;
  #games;
  #view;
  #pads = storedPads();
  /** @type {PadPerson[]} */
  #people;

  /** @param {string} game @param {string[]} games @param {PadView} view */
  constructor(game, games, view) {
    this.#game = game;
    this.#games = games;
    this.#view = view;
    const { fewest, most } = welcome.games[game];
    const [{ name, portrait }] = playersOfDevice();
    const lastTime = this.#pads[0]?.entries.people ?? [{ name, portrait }];
    this.#people = structuredClone(lastTime).slice(0, most);
    while (this.#people.length < fewest) this.#people.push(newcomer(this.#people));
  }

  /** @returns {string} */
  title() {
    return `${t("Score pad")} · Dragontable`;
  }

  close() {}

  /** @returns {Content} */
  draw() {
    const [latest, ...earlier] = this.#pads.filter(({ game }) => game === this.#game);
    const list = (/** @type {StoredPad[]} */ pads) =>
      h(
        "ul.stored-pads",
        {},
        pads.map((pad) => this.#drawStored(pad)),
      );
    return h(
      "div.pages.pad-start",
      {},
      drawBar(t("Score pad"), false, [iconButton("book", t("Rules"), () => openRules(this.#game))]),
      h(
        "main",
        {},
        drawGameTabs("pad", this.#games, this.#game),
        latest && panel("latest", t("Your last pad"), list([latest])),
        this.#drawNew(),
        earlier.length > 0 &&
          panel(
            "earlier",
            t("Earlier pads"),
            list(earlier),
            h("small", {}, t("This device keeps the last {count} pads.", { count: MOST_PADS })),
          ),
      ),
    );
  }

  /** @returns {VNode} */
  #drawNew() {
    const [people, { fewest, most }] = [this.#people, welcome.games[this.#game]];
    const add = (/** @type {PadPerson | undefined} */ person) => {
      const unnamed = person ? people.findIndex(({ name }) => !name) : -1;
      const seat = unnamed < 0 ? people.length : unnamed;
      people[seat] = newcomer(people.toSpliced(seat, 1), person);
      redraw();
    };
    const absent = playersOfDevice().filter(
      ({ name }) => name && !people.some((one) => isSameName(one.name, name)),
    );
    const hasRoom = people.length < most;
    return panel(
      "new",
      t("Who is playing?"),
      drawPeople(people, people.length > fewest),
      h(
        "div.row",
        {},
        (hasRoom || people.some(({ name }) => !name)) &&
          absent.map((one) => button(one.name, () => add(one), { id: "add-known", icon: "plus" })),
        hasRoom &&
          button(t("Add a player"), () => add(undefined), {
            id: "add-person",
            icon: "plus",
            repeats: true,
          }),
      ),
      button(t("Start a new pad"), () => this.#start(), {
        id: "start",
        primary: true,
        why: whyNotSeated(people),
      }),
    );
  }

  #start() {
    const [game, people] = [this.#game, named(this.#people)];
    const { sheet, place } = this.#view.blank(people.length, welcome.games[game].score_pad);
    const bytes = crypto.getRandomValues(new Uint8Array(8));
    const id = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
    storePad({ id, game, begun: Date.now() / 1000, entries: { people, sheet }, place, steps: [] });
    goTo(`pad/${game}/${id}`);
  }

  /** @param {StoredPad} pad @returns {VNode} */
  #drawStored({ id, game, begun, entries }) {
    const names = listed(entries.people.map(({ name }) => name));
    const format = new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeStyle: "short" });
    const ask = () =>
      openConfirmation({
        title: t("Delete this pad?"),
        words: t("What was entered goes for good. A result that is in a history stays there."),
        no: t("Never mind"),
        yes: t("Delete"),
        action: () => {
          forgetPad(id);
          this.#pads = storedPads();
        },
      });
    return h(
      "li",
      { key: id },
      h("span.about", {}, h("strong", {}, names), h("small", {}, format.format(begun * 1000))),
      h(
        "span.row",
        {},
        h("a.button", { href: `#pad/${game}/${id}`, "data-do": "open-pad" }, t("Go on")),
        iconButton("trash", t("Delete"), ask),
      ),
    );
  }
}
