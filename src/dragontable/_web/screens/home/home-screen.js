// The first screen: start a game, return to one, or join one by its code.

import { credits, GAMES, isKnown } from "../../games/registry.js";
import { hasServer, hostOffers, request, upload, welcome } from "../../net/host.js";
import { Refusal } from "../../net/transport.js";
import { h } from "../../ui/dom.js";
import { labelled, t } from "../../ui/i18n.js";
import { goTo } from "../../ui/navigation.js";
import { preferences } from "../../ui/preferences.js";
import {
  artAddress,
  button,
  fileButton,
  icon,
  onSubmit,
  picture,
  portrait,
} from "../../ui/widgets.js";
import { myIdentity } from "../shared/identity.js";
import { languageSwitch } from "../shared/language.js";
import { me } from "../shared/me.js";
import { openRules } from "../shared/rules.js";
import { openLobby } from "../shared/set-up.js";
import { soloPages } from "../shared/solo.js";
import { openBackups } from "./backups.js";
import { MyGames } from "./my-games.js";

/** @import {Content} from "../../ui/dom.js" */
/** @typedef {(hasGames: boolean) => Partial<Record<"urgent" | "action" | "notes" | "footer", Content>>} HomeNotes */

/** @type {HomeNotes} */
let drawNotes = () => ({});

/** For what a static site has to say here. @param {HomeNotes} draw */
export function setHomeNotes(draw) {
  drawNotes = draw;
}

export class HomeScreen {
  #games = new MyGames();

  /** @returns {string} */
  title() {
    return this.#games.isMyTurn ? `${t("Your turn!")} · Dragontable` : "Dragontable";
  }

  close() {
    this.#games.close();
  }

  /** @returns {Content} */
  draw() {
    const { urgent, action, notes, footer } = drawNotes(this.#games.hasAny);
    return h(
      "div.home",
      {},
      h("header", {}, picture("logo"), h("h1", {}, "Dragontable"), languageSwitch(), drawMe()),
      h(
        "main",
        {},
        urgent,
        !me.may_open &&
          h(
            "p.not-loaded",
            {},
            t(
              "Only invited players can open a table here. You can join a friend's, by its link or code.",
            ),
          ),
        this.#games.drawRunning(),
        h("div.game-grid", {}, Object.keys(welcome.games).filter(isKnown).map(drawGameCard)),
        h("nav.solo-links", { "aria-label": t("On my own") }, soloPages().map(drawSoloLink)),
        drawPadLink(),
        h(
          "div.home-actions",
          {},
          hasServer() && drawCodeForm(),
          h("a.button", { href: "#history", "data-do": "history" }, icon("star"), t("History")),
          h("a.button", { href: "#decks", "data-do": "decks" }, icon("cards"), t("My decks")),
          fileButton(t("Open a record"), ".json,application/json", openRecord),
          button(t("Backup"), () => openBackups(() => this.#games.load()), {
            id: "backups",
            icon: "download",
          }),
          action,
        ),
        notes,
        this.#games.drawFinished(),
      ),
      h("footer", {}, h("p", {}, credits()), footer),
    );
  }
}

/** @returns {Content} */
function drawMe() {
  const label = preferences.name ? labelled(t("Me"), preferences.name) : t("Me");
  const props = { href: "#me", "data-do": "me", "aria-label": label, title: label };
  return h("a.portrait-button", props, portrait(preferences.portrait));
}

/** @param {ReturnType<typeof soloPages>[0]} link @returns {Content} */
function drawSoloLink({ page, sign, label }) {
  return h("a", { href: `#${page}`, "data-do": page }, sign, label);
}

/** @returns {Content} */
function drawPadLink() {
  return h(
    "a.pad-link",
    { href: "#pad", "data-do": "pad" },
    picture("score-pad"),
    h(
      "span",
      {},
      t("Score pad"),
      h("small", {}, t("Playing with the real box? It does the sums.")),
    ),
  );
}

/** @param {string} game @returns {Content} */
function drawGameCard(game) {
  const { fewest, most } = welcome.games[game];
  const play = async () => {
    goTo(await openLobby(game));
  };
  const learn = async () => {
    const body = { game, lesson: true, ...myIdentity() };
    goTo((await request("POST tables", { body })).code);
  };
  const name = GAMES[game].name();
  return h(
    "section.game-card",
    { "data-game": game, "aria-label": name },
    h("img.cover", {
      src: artAddress(`cover-${game}`),
      alt: "",
      "data-tappable": true,
      onclick: play,
    }),
    h(
      "div.game-title",
      {},
      h("h2", {}, name),
      h("small", {}, t("{fewest} to {most} players", { fewest, most })),
    ),
    h("p", {}, GAMES[game].blurb()),
    h(
      "div.row",
      {},
      button(t("Rules"), () => openRules(game), { id: "rules" }),
      hostOffers(game, "tutorial") && button(t("Learn"), learn, { id: "learn" }),
      button(t("Play"), play, { id: "play", primary: true }),
    ),
  );
}

/** @returns {Content} */
function drawCodeForm() {
  const join = (/** @type {HTMLInputElement} */ field) => {
    // A whole link may be pasted.
    const [code, ...key] = field.value.replace(/.*#|\s/g, "").split("/");
    goTo([code.replaceAll("-", "").toUpperCase(), ...key].join("/"));
  };
  return h(
    "form.inline-form.code-form",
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
  // The host would refuse it too, but perhaps before the browser is listening.
  if (file.size > welcome.longest_record) {
    throw new Refusal(t("That file is too large to be a record: the limit is 1 MB."));
  }
  goTo(`replay/${(await upload("POST replays", file)).code}`);
}
