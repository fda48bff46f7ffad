// Tapping in one player's hoard. Each key adds a treasure with its points to the marked row.

import { backButton, nextButton, nextPersonLabel, padKey, stepper } from "../../play/pad-parts.js";
import { h } from "../../ui/dom.js";
import { capitalised, colourName, labelled, signed, t, tn } from "../../ui/i18n.js";
import { closeDialog, notify, openDialog } from "../../ui/screen.js";
import { icon, onSubmit, picture, screenReaderText } from "../../ui/widgets.js";
import { COLOURS } from "./cards.js";

/** @import {PadPage} from "../../play/pad-types.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @import {PadHoard, SheepPad} from "./pad.js" */

const KEYED_POINTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
/** @type {Record<string, number>} */
const ARROWS = { ArrowUp: -1, ArrowDown: 1 };

/** @param {SheepPad} pad @param {(seat: number) => void} toSeat @returns {PadPage} */
export function hoardPage(pad, toSeat) {
  const { seat, colour } = pad.place;
  const following = pad.people[seat + 1];
  const prompt = t("{colour}: tap each treasure's points", {
    colour: capitalised(colourName(colour)),
  });
  return {
    name: `hoard-${seat}`,
    body: [drawTotal(pad), COLOURS.map((one) => drawRow(pad, one)), drawHeadStart(pad)],
    keys: [h("p", { role: "status" }, prompt), drawKeys(pad)],
    actions: [
      seat > 0 && backButton(() => toSeat(seat - 1)),
      nextButton(following ? nextPersonLabel(following) : t("See who won"), () => toSeat(seat + 1)),
    ],
  };
}

/** @param {SheepPad} pad @param {string} key @returns {boolean} */
export function pressOnHoard(pad, key) {
  const colour = COLOURS[COLOURS.indexOf(pad.place.colour) + ARROWS[key]];
  if (colour) pad.go({ colour });
  else if (/^[1-9]$/.test(key)) addTreasure(pad, Number(key));
  else if (key === "Backspace") removeTreasure(pad);
  else if (key === "c") toggleCave(pad, pad.place.colour);
  else return false;
  return true;
}

/** @param {SheepPad} pad @returns {PadHoard} */
function hoardOf({ sheet, place }) {
  return sheet.hoards[place.seat];
}

/** @param {SheepPad} pad @param {(hoard: PadHoard) => void} edit @param {string} [colour] */
function changeHoard(pad, edit, colour = pad.place.colour) {
  pad.change(({ hoards }) => edit(hoards[pad.place.seat]), { colour });
}

/** @param {SheepPad} pad @param {number} points */
function addTreasure(pad, points) {
  const [count, { colour }] = [pad.reference.most_treasures, pad.place];
  if (Object.values(hoardOf(pad).treasures).flat().length >= count) {
    return notify(t("A player can have at most {count} treasures.", { count }));
  }
  changeHoard(pad, ({ treasures }) => (treasures[colour] = [...(treasures[colour] ?? []), points]));
}

/** @param {SheepPad} pad */
function removeTreasure(pad) {
  changeHoard(pad, ({ treasures }) => treasures[pad.place.colour]?.pop());
}

/** @param {SheepPad} pad @param {string} colour */
function toggleCave(pad, colour) {
  const [{ caves = [] }, count] = [hoardOf(pad), pad.reference.most_caves[pad.people.length]];
  const wanted = COLOURS.filter((one) => caves.includes(one) !== (one === colour));
  if (wanted.length > count) {
    return notify(t("With this many players, each may have {count} caves.", { count }));
  }
  changeHoard(pad, (hoard) => (hoard.caves = wanted), colour);
}

/** @param {SheepPad} pad @returns {VNode} */
function drawTotal({ people, place: { seat }, details, outcome }) {
  const treasures = details?.hoards[seat].treasures ?? 0;
  return h(
    "div.pad-total",
    {},
    h("h2", {}, people[seat].name),
    outcome && [
      h("small", {}, tn("{count} treasure", "{count} treasures", treasures)),
      h("output", {}, tn("{count} point", "{count} points", outcome.scores[seat])),
    ],
  );
}

/** @param {SheepPad} pad @param {string} colour @returns {VNode} */
function drawRow(pad, colour) {
  const { treasures = {}, caves = [] } = hoardOf(pad);
  const bonus = pad.details?.hoards[pad.place.seat].caves[colour];
  return h(
    "div.pad-row",
    { "data-colour": colour },
    h(
      "button.pad-treasures",
      {
        type: "button",
        "aria-pressed": colour === pad.place.colour,
        onclick: () => pad.go({ colour }),
      },
      picture(`symbol-${colour}`),
      screenReaderText(labelled(t("Treasures"), colourName(colour))),
      treasures[colour]?.length
        ? treasures[colour].map((points) => [h("b", {}, points), " "])
        : h("span", { "aria-hidden": true }, capitalised(colourName(colour))),
    ),
    h(
      "button.pad-cave",
      {
        type: "button",
        "aria-pressed": caves.includes(colour),
        onclick: () => toggleCave(pad, colour),
      },
      picture("cave"),
      screenReaderText(t("Cave: {colour}", { colour: colourName(colour) })),
      caves.includes(colour) ? h("b", {}, bonus === undefined ? "…" : signed(bonus)) : icon("plus"),
    ),
  );
}

/** @param {SheepPad} pad @returns {VNode} */
function drawHeadStart(pad) {
  const [label, value] = [t("Head start"), hoardOf(pad).head_start ?? 0];
  const limits = { canFall: value > 0, canRise: value < pad.reference.most_points };
  return stepper(
    { name: "head-start", label, sign: h("span", {}, label), value, ...limits },
    (by) => changeHoard(pad, (hoard) => (hoard.head_start = value + by)),
  );
}

/** @param {SheepPad} pad @returns {Content} */
function drawKeys(pad) {
  const key = (/** @type {number} */ points) => {
    const label = tn("{count} point", "{count} points", points);
    return padKey({ name: `${points}`, label, sign: points }, () => addTreasure(pad, points));
  };
  const erase = { name: "erase", label: t("Remove the row's last treasure"), sign: icon("trash") };
  return [
    ...KEYED_POINTS.map(key),
    padKey({ name: "other", label: t("Other points"), sign: "…" }, () => askForPoints(pad)),
    padKey(erase, () => removeTreasure(pad)),
  ];
}

/** @param {SheepPad} pad */
function askForPoints(pad) {
  const most = pad.reference.most_points;
  const add = (/** @type {HTMLInputElement} */ field) => {
    closeDialog();
    addTreasure(pad, field.valueAsNumber);
  };
  const limits = { type: "number", min: 0, max: most, required: true, inputmode: "numeric" };
  const body = () =>
    h(
      "form.inline-form",
      { onsubmit: onSubmit(add) },
      h("label", { for: "points" }, t("Points")),
      h("input", { id: "points", autofocus: true, placeholder: `0–${most}`, ...limits }),
      h("button.button.primary", { "data-do": "add" }, t("OK")),
    );
  openDialog({ name: "points", title: () => t("Other points"), body });
}
