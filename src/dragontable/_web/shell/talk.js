// The log and the chat.

import { welcome } from "./api.js";
import { h } from "./dom.js";
import { preferences } from "./preferences.js";
import { t } from "./texts.js";
import { icon, onSubmit, portrait } from "./widgets.js";

/** @import {Content, Shape} from "./dom.js" */
/** @import {Sitting} from "./sitting.js" */
/** @import {Entry, Remark} from "./types.js" */

/**
 * A log has a thousand lines, and what is described as before costs nothing to draw.
 * @type {WeakMap<Entry | Entry[], Shape>}
 */
const lines = new WeakMap();

/** @param {Entry[]} log @returns {Content} */
export function drawLog(log) {
  const line = (/** @type {Entry} */ entry, /** @type {number} */ key) => {
    const shape =
      lines.get(entry) ??
      h("li", { key, "data-key": entry.key, is: { heading: entry.heading } }, entry.text);
    lines.set(entry, shape);
    return shape;
  };
  const list = lines.get(log) ?? h("ol", {}, log.map(line));
  lines.set(log, list);
  return scroller("log", t("Log"), list);
}

/** @param {Sitting} sitting @returns {Content} */
export function drawChat(sitting) {
  const chat = sitting.chat ?? [];
  const say = async (/** @type {HTMLInputElement} */ field) => {
    const text = field.value;
    field.value = "";
    const said = await sitting.ask({ type: "say", name: preferences.name || t("Spectator"), text });
    if (!said) field.value ||= text;
  };
  return [
    scroller(
      "chat",
      t("Chat"),
      chat.length
        ? h("ol", {}, chat.map(drawRemark))
        : h("p.faint", {}, t("Nobody has spoken yet.")),
    ),
    h(
      "form.inline-form.saying",
      { onsubmit: onSubmit(say) },
      h("input", {
        "aria-label": t("Message"),
        placeholder: t("Say something…"),
        maxlength: welcome.longest_remark,
        autocomplete: "off",
        enterkeyhint: "send",
      }),
      h("button.icon-button", { "aria-label": t("Send"), title: t("Send") }, icon("send")),
    ),
  ];
}

/** @param {string} kind @param {string} label @param {Content} content @returns {Shape} */
function scroller(kind, label, content) {
  return h(`div.scroller.${kind}`, { role: "group", "aria-label": label, tabindex: 0 }, content);
}

/** @param {Remark} remark @returns {Shape} */
function drawRemark(remark) {
  return h(
    "li",
    { key: remark.number, is: { mine: remark.mine } },
    remark.portrait ? portrait(remark.portrait) : icon("eye"),
    h("p", {}, h("bdi.speaker", {}, remark.name), " ", h("bdi", {}, remark.text)),
  );
}
