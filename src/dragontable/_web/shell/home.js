// The first screen: start a game, return to one, or join one by its code.

import { TITLES } from "../games/titles.js";
import { call, Refusal, welcome } from "./api.js";
import { h } from "./dom.js";
import { practiceBadge } from "./furniture.js";
import { myself } from "./identity.js";
import { openRules } from "./rules.js";
import { redraw } from "./screen.js";
import { languageSwitch } from "./settings.js";
import { language, listed, t, unitFor } from "./texts.js";
import {
  artAddress,
  button,
  fileButton,
  icon,
  iconButton,
  onSubmit,
  picture,
  portrait,
} from "./widgets.js";

/** @import {Content} from "./dom.js" */
/** @import {Figure, Stage} from "./types.js" */
/** @typedef {{code: string, game: string, stage: Stage, updated: number, chairs: Figure[], my_turn: boolean, stand_in: boolean, winners: number[], practice: boolean}} Listing */

const REFRESH_MS = 5000;

export class Home {
  /** @type {Listing[]} */
  #tables = [];
  #timer = setInterval(() => this.#refresh(), REFRESH_MS);

  constructor() {
    this.#refresh();
  }

  /** @returns {string} */
  title() {
    const isCalled = this.#tables.some((table) => table.my_turn);
    return isCalled ? `${t("Your turn!")} · Dragontable` : "Dragontable";
  }

  close() {
    clearInterval(this.#timer);
  }

  /** @returns {Content} */
  draw() {
    const running = this.#tables.filter((table) => table.stage !== "over");
    const finished = this.#tables.filter((table) => table.stage === "over");
    running.sort((a, b) => Number(b.my_turn) - Number(a.my_turn));
    return h(
      "div.home",
      {},
      h("header", {}, picture("logo"), h("h1", {}, "Dragontable"), languageSwitch()),
      h(
        "main",
        {},
        this.#drawList(t("My games"), running),
        h("div.shelf", {}, Object.keys(welcome.games).map(drawBox)),
        h(
          "div.entrances",
          {},
          drawJoining(),
          h("a.button", { href: "#decks", "data-do": "decks" }, icon("cards"), t("My decks")),
          fileButton(t("Open a record"), ".json,application/json", openRecord),
        ),
        this.#drawList(t("Finished games"), finished),
      ),
      h(
        "footer",
        {},
        t(
          "Dragon Parks is by Nicolas Sato, and Dragons and Sheep by Nathanael Mortensen. This table is unofficial, with cards and pictures of its own.",
        ),
      ),
    );
  }

  async #refresh() {
    // While the server is away, the last list stands.
    this.#tables = await call("GET", "tables").catch(() => this.#tables);
    redraw();
  }

  /** @param {string} heading @param {Listing[]} tables @returns {Content} */
  #drawList(heading, tables) {
    const item = (/** @type {Listing} */ table) => {
      const unlist = async () => {
        await call("DELETE", `tables/${table.code}/listing`);
        await this.#refresh();
      };
      return h(
        "li",
        { key: table.code, is: { calls: table.my_turn } },
        drawListing(table),
        iconButton("close", t("Take {code} off this list", { code: table.code }), unlist),
      );
    };
    return (
      tables.length > 0 &&
      h("section.listings", { key: heading }, h("h2", {}, heading), h("ul", {}, tables.map(item)))
    );
  }
}

/** @param {string} game @returns {Content} */
function drawBox(game) {
  const { fewest, most } = welcome.games[game];
  const open = async (/** @type {boolean} */ lesson) => {
    location.hash = (await call("POST", "tables", { game, lesson, ...myself() })).code;
  };
  const play = () => open(false);
  const name = TITLES[game].name();
  return h(
    "section.box",
    { "data-game": game, "aria-label": name },
    h("img.cover", { src: artAddress(`cover-${game}`), alt: "", onclick: play }),
    h("h2", {}, name),
    h("small", {}, t("{fewest} to {most} players", { fewest, most })),
    h("p", {}, TITLES[game].blurb()),
    h(
      "div.row",
      {},
      button(t("Rules"), () => openRules(game), { id: "rules" }),
      button(t("Learn"), () => open(true), { id: "learn" }),
      button(t("Play"), play, { id: "play", primary: true }),
    ),
  );
}

/** @returns {Content} */
function drawJoining() {
  const join = (/** @type {HTMLInputElement} */ field) => {
    // A whole link may be pasted.
    const [code, ...key] = field.value.replace(/.*#|\s/g, "").split("/");
    location.hash = [code.replaceAll("-", "").toUpperCase(), ...key].join("/");
  };
  return h(
    "form.inline-form.joining",
    { onsubmit: onSubmit(join) },
    h("label", { for: "code" }, t("Have a code?")),
    h("input", {
      id: "code",
      required: true,
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
    }),
    h("button.button", {}, t("Join")),
  );
}

/** @param {File} file */
async function openRecord(file) {
  // The server would refuse it too, but perhaps before the browser is listening.
  if (file.size > welcome.longest_record) {
    throw new Refusal(t("That file is too large to be a record: the limit is 1 MB."));
  }
  location.hash = `replay/${(await call("POST", "replays", file)).code}`;
}

/** @param {Listing} table @returns {Content} */
function drawListing(table) {
  const players = table.chairs.filter((chair) => chair.kind !== "open");
  return h(
    "a",
    { href: `#${table.code}` },
    h(
      "span.faces",
      {},
      players.map((chair) => portrait(chair.portrait)),
    ),
    h(
      "span.about",
      {},
      h("strong", {}, TITLES[table.game].name(), " ", table.practice && practiceBadge()),
      h("small", {}, listed(players.map((chair) => chair.name)), " · ", ago(table.updated)),
    ),
    h("span.status", {}, statusOf(table)),
  );
}

/** @param {Listing} table @returns {string} */
function statusOf({ stage, my_turn: isMyTurn, stand_in: hasStandIn, winners, chairs }) {
  if (stage === "lobby") return t("Not started");
  if (stage === "playing" && hasStandIn) return t("A bot is playing for you.");
  if (stage === "playing") return isMyTurn ? t("Your turn!") : t("Waiting");
  return t("Won by {names}", { names: listed(winners.map((seat) => chairs[seat].name)) });
}

/** @param {number} time In seconds since 1970. @returns {string} */
function ago(time) {
  const seconds = Date.now() / 1000 - time;
  const format = new Intl.RelativeTimeFormat(language(), { numeric: "auto" });
  const [unit, length] = unitFor(seconds);
  return format.format(unit === "second" ? -0 : -Math.floor(seconds / length), unit);
}
