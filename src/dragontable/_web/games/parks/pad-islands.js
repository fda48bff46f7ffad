// Tapping in what the islands show. Each key fills the marked space, and marks the next.

import {
  backButton,
  nextButton,
  nextPersonLabel,
  padKey,
  padTabs,
  personTabs,
} from "../../play/pad-parts.js";
import { h } from "../../ui/dom.js";
import { colourName, labelled, t } from "../../ui/i18n.js";
import { notify } from "../../ui/screen.js";
import { ISLANDS, islandsOf, SPACES } from "./pad-seasons.js";
import { islandTile, spaceNames, thingPicture } from "./pieces.js";

/** @import {PadPage} from "../../play/pad-types.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @import {ParksPad} from "./pad-types.js" */
/** @import {Face} from "./types.js" */

const END = ISLANDS * SPACES;
/** @type {Record<string, number>} */
const ARROWS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -SPACES, ArrowDown: SPACES };

/** @param {ParksPad} pad @returns {PadPage} */
export function islandsPage(pad) {
  const { seat, cursor, season, scored } = pad.place;
  const faces = islandsOf(pad, seat);
  const open = Math.min(Math.floor(cursor / SPACES), ISLANDS - 1);
  const toSeat = (/** @type {number} */ next) => pad.go({ seat: next, cursor: 0 });
  const following = pad.people[seat + 1];
  const toScoring = () => pad.go({ part: season < scored ? "summary" : "blue" });
  return {
    name: "islands",
    body: [
      padTabs(t("Whose islands"), personTabs(pad.people, seat, toSeat)),
      h(
        "div.pad-park",
        {},
        h(
          "div.pad-islands",
          {},
          faces.map((face, island) => drawSmallIsland(pad, face, island, island === open)),
        ),
        drawOpenIsland(pad, faces[open], open),
      ),
    ],
    keys: [h("p", { role: "status" }, promptOf(pad)), drawKeys(pad)],
    actions: [
      backButton(() => (seat ? toSeat(seat - 1) : pad.go({ part: "cards" }))),
      following
        ? nextButton(nextPersonLabel(following), () => toSeat(seat + 1))
        : nextButton(t("Score the season"), toScoring),
    ],
  };
}

/** @param {ParksPad} pad @param {string} key @returns {boolean} */
export function pressOnIslands(pad, key) {
  const cursor = pad.place.cursor + ARROWS[key];
  const thing = key === "0" ? "" : thingsOf(pad)[Number(key) - 1];
  if (thing !== undefined) fill(pad, thing);
  else if (cursor >= 0 && cursor < END) pad.go({ cursor });
  return thing !== undefined || key in ARROWS;
}

/** An angry dragon scores like any other, and so needs no key. @param {ParksPad} pad @returns {string[]} */
function thingsOf({ reference }) {
  return [...reference.colours, "sheep", "2 sheep", "egg"];
}

/** @param {string} thing @returns {string} */
function nameOf(thing) {
  /** @type {Record<string, string>} */
  const names = { "": t("Empty"), sheep: t("One sheep"), "2 sheep": t("Two sheep"), egg: t("Egg") };
  return names[thing] ?? labelled(t("Dragon"), colourName(thing));
}

/** @param {ParksPad} pad @param {string} thing */
function fill(pad, thing) {
  const { season, seat, cursor } = pad.place;
  if (cursor === END) return notify(t("Tap the space that you want to change."));
  const [island, space] = [Math.floor(cursor / SPACES), cursor % SPACES];
  pad.change(({ seasons }) => (seasons[season].parks[seat].islands[island][space] = thing), {
    cursor: cursor + 1,
  });
}

/** @param {ParksPad} pad @returns {string} */
function promptOf({ place: { cursor, season } }) {
  if (cursor === END) return t("Done. Tap a space to change it.");
  if (cursor === 0 && season > 0) return t("Tap a space that has changed.");
  const [number, space] = [Math.floor(cursor / SPACES) + 1, spaceNames()[cursor % SPACES]];
  return t("Island {number}, {space}?", { number, space });
}

/** @param {ParksPad} pad @returns {Content} */
function drawKeys(pad) {
  const key = (/** @type {string} */ thing, /** @type {number} */ index) =>
    padKey(
      { name: thing, label: nameOf(thing), sign: thingPicture(thing), shortcut: `${index + 1}` },
      () => fill(pad, thing),
    );
  const label = pad.place.season ? t("As before") : t("Empty");
  const blank = padKey({ name: "blank", label, sign: label, shortcut: "0" }, () => fill(pad, ""));
  return [...thingsOf(pad).map(key), blank];
}

/** @param {ParksPad} pad @param {Face} face @param {number} island @param {boolean} isOpen @returns {VNode} */
function drawSmallIsland(pad, face, island, isOpen) {
  const props = {
    type: "button",
    "data-island": island,
    "aria-label": t("Island {number}.", { number: island + 1 }),
    "aria-pressed": isOpen,
    onclick: () => pad.go({ cursor: island * SPACES }),
  };
  return h("button", props, islandTile(island, face));
}

/** @param {ParksPad} pad @param {Face} face @param {number} island @returns {VNode} */
function drawOpenIsland(pad, face, island) {
  const target = (/** @type {string} */ name, /** @type {number} */ space) => {
    const cursor = island * SPACES + space;
    return h("button.space", {
      type: "button",
      "data-space": space,
      "aria-label": labelled(name, nameOf(face[space])),
      "aria-pressed": cursor === pad.place.cursor,
      onclick: () => pad.go({ cursor }),
    });
  };
  return h("div.pad-island", {}, islandTile(island, face), spaceNames().map(target));
}
