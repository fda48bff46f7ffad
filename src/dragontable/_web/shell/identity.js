// Choosing a name and a dragon.

import { welcome } from "./api.js";
import { h } from "./dom.js";
import { preferences } from "./preferences.js";
import { t } from "./texts.js";
import { portrait } from "./widgets.js";

/** @import {Props, Shape} from "./dom.js" */

/** @returns {{name: string, portrait: number}} */
export function myself() {
  return { name: preferences.name || t("Player"), portrait: preferences.portrait };
}

/** @param {Props} props @returns {Shape} */
export function nameField(props) {
  const usual = { maxlength: welcome.longest_name, autocomplete: "off", spellcheck: "false" };
  return h("input.name", { ...usual, "aria-label": t("Name"), ...props });
}

/** @param {number} chosen @param {(portrait: number) => unknown} choose @returns {Shape} */
export function portraitPicker(chosen, choose) {
  const names = [
    t("Teal dragon with glasses"),
    t("Pink dragon with a flower"),
    t("Orange pirate dragon"),
    t("Violet dragon with headphones"),
    t("Brown dragon with goggles"),
    t("Ice dragon with a scarf"),
    t("Lime dragon with a cap"),
    t("Navy dragon with a crown"),
  ];
  const choice = (/** @type {number} */ number, /** @type {number} */ index) =>
    h(
      "button.portrait-button",
      { type: "button", "aria-pressed": number === chosen, onclick: () => choose(number) },
      portrait(number, names[index]),
    );
  const props = { role: "group", "aria-label": t("Choose your dragon") };
  return h("div.portraits", props, welcome.portraits.map(choice));
}
