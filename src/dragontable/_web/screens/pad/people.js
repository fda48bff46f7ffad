// Who sits at the table: a name and a dragon for each.

import { welcome } from "../../net/host.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { preferences } from "../../ui/preferences.js";
import { redraw } from "../../ui/screen.js";
import { controlOf, iconButton, portrait } from "../../ui/widgets.js";
import { nameField } from "../shared/identity.js";
import { me } from "../shared/me.js";
import { isSameName } from "../shared/stored-pads.js";

/** @import {Player} from "../../net/players.js" */
/** @import {PadPerson} from "../../play/pad-types.js" */
/** @import {VNode} from "../../ui/dom.js" */

/** Whoever is using it comes first. @returns {Player[]} */
export function playersOfDevice() {
  const { player: id, name, portrait } = preferences;
  return [{ id, name, portrait }, ...me.others];
}

/** With a dragon that nobody has. @param {PadPerson[]} people @param {PadPerson} [wanted] @returns {PadPerson} */
export function newcomer(people, { name, portrait } = { name: "", portrait: 1 }) {
  return { name, portrait: freePortrait(people, portrait) };
}

/** Whoever has typed no name gets a number. @param {PadPerson[]} people @returns {PadPerson[]} */
export function named(people) {
  return people.map((one, seat) => ({ ...one, name: one.name.trim() || standInName(seat) }));
}

/** @param {PadPerson[]} people @returns {string | false} */
export function whyNotSeated(people) {
  const names = named(people).map(({ name }) => name);
  const name = names.find((one, seat) => names.slice(0, seat).some((it) => isSameName(it, one)));
  return name !== undefined && t("Two players are called {name}. Change one name.", { name });
}

/** @param {string} name @param {number} seat @returns {boolean} */
export function isStandInName(name, seat) {
  return name === standInName(seat);
}

/** It changes `people` in place. @param {PadPerson[]} people @param {boolean} canRemove @returns {VNode} */
export function drawPeople(people, canRemove) {
  const row = (/** @type {PadPerson} */ person, /** @type {number} */ seat) => {
    const name = person.name || standInName(seat);
    const edit = (/** @type {Partial<PadPerson>} */ changes) => {
      Object.assign(person, changes);
      redraw();
    };
    const remove = () => {
      people.splice(seat, 1);
      redraw();
    };
    return h(
      "li",
      {},
      h(
        "button.portrait-button",
        {
          type: "button",
          "aria-label": t("Another dragon for {name}", { name }),
          "data-repeats": "portrait",
          onclick: () => edit({ portrait: freePortrait(people, person.portrait) }),
        },
        portrait(person.portrait),
      ),
      nameField({
        // A field that is being typed in is left alone, so it must not pass to the next person.
        key: people.length,
        value: person.name,
        placeholder: standInName(seat),
        "aria-label": t("Name of player {number}", { number: seat + 1 }),
        oninput: (/** @type {Event} */ event) => edit({ name: controlOf(event).value }),
      }),
      canRemove && iconButton("close", t("Remove {name}", { name }), remove, null, { id: "leave" }),
    );
  };
  return h("ol.pad-people", {}, people.map(row));
}

/** @param {number} seat @returns {string} */
function standInName(seat) {
  return t("Player {number}", { number: seat + 1 });
}

/** @param {PadPerson[]} people @param {number} from @returns {number} */
function freePortrait(people, from) {
  const inTurn = [...welcome.portraits.filter((one) => one >= from), ...welcome.portraits];
  return inTurn.find((one) => people.every(({ portrait }) => portrait !== one)) ?? from;
}
