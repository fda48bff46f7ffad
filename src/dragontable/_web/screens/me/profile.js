// Who a player is, who else shares the device, and taking or deleting what is theirs.

import { download, hasServer, request } from "../../net/host.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { preferences, savePreferences } from "../../ui/preferences.js";
import { closeDialog, notify, openConfirmation, openDialog, redraw } from "../../ui/screen.js";
import { button, controlOf, onSubmit, portrait, saveFile } from "../../ui/widgets.js";
import { myIdentity, nameField, portraitPicker } from "../shared/identity.js";
import { changePlayer, switchTo } from "../shared/me.js";
import { panel } from "../shared/pages.js";
import { forgetPadsWith } from "../shared/stored-pads.js";
import { drawDevices, drawRecovery } from "./devices.js";
import { drawNoticeSettings } from "./notice-settings.js";

/** @import {Me, Player} from "../../net/players.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @typedef {() => Promise<void>} Reload */

/** @param {Me} me @param {Reload} reload @returns {Content} */
export function drawProfile(me, reload) {
  return h(
    "div.columns",
    { key: me.id },
    drawLooks(me, reload),
    drawSharers(me, reload),
    hasServer() && [drawNoticeSettings(), drawDevices(me, reload), drawRecovery(me, reload)],
    drawData(me, reload),
  );
}

/** @param {Me} me @param {Reload} reload @returns {VNode} */
function drawLooks(me, reload) {
  const rename = (/** @type {Event} */ event) => {
    const name = controlOf(event).value.trim();
    if (isTaken(name, me.others)) return;
    savePreferences({ name });
    reload();
  };
  const choose = (/** @type {number} */ number) => {
    savePreferences({ portrait: number });
    redraw();
  };
  const field = nameField({
    value: preferences.name,
    placeholder: myIdentity().name,
    onchange: rename,
  });
  return panel(
    "looks",
    t("My name and dragon"),
    h("label.inline-form", {}, h("strong", {}, t("Name")), field),
    portraitPicker(preferences.portrait, [], choose),
  );
}

/** It says so, if it is. @param {string} name @param {Player[]} players @returns {boolean} */
function isTaken(name, players) {
  const isSo = players.some((one) => one.name.toLowerCase() === name.toLowerCase());
  if (isSo) notify(t("Someone on this device is already called {name}.", { name }));
  return isSo;
}

/** @param {Me} me @param {Reload} reload @returns {VNode} */
function drawSharers(me, reload) {
  const choice = (/** @type {Player} */ { id, name, portrait: number }) =>
    h(
      "button.button.sharer",
      { key: id, type: "button", "data-do": "switch", onclick: () => switchTo(id).then(reload) },
      portrait(number),
      h("span", {}, t("I am {name}", { name: name || "?" })),
    );
  return panel(
    "sharers",
    t("Others on this device"),
    h(
      "small",
      {},
      t(
        "Each has their own games and history. At a shared table, a seat counts for the player of that name.",
      ),
    ),
    h(
      "div.row",
      {},
      me.others.map(choice),
      button(t("Add a player"), () => openNewPlayer(me, reload), {
        id: "add-player",
        icon: "plus",
      }),
    ),
  );
}

/** @param {Me} me @param {Reload} reload */
function openNewPlayer(me, reload) {
  let chosen =
    myIdentity([me, ...me.others].map((one) => ({ ...one, kind: "person" }))).portrait ?? 1;
  const add = async (/** @type {HTMLInputElement} */ field) => {
    const body = { name: field.value.trim(), portrait: chosen };
    if (!body.name) notify(t("A name needs at least one visible character."));
    if (!body.name || isTaken(body.name, [me, ...me.others])) return;
    const { language } = preferences;
    await changePlayer(() => request("POST players", { body }));
    savePreferences({ language });
    closeDialog();
    await reload();
  };
  const choose = (/** @type {number} */ number) => {
    chosen = number;
    redraw();
  };
  const body = () =>
    h(
      "form.stack",
      { onsubmit: onSubmit(add) },
      nameField({ required: true, placeholder: t("Name") }),
      portraitPicker(chosen, [], choose),
      h("button.button.primary", { "data-do": "done" }, t("Add a player")),
    );
  openDialog({ name: "new-player", title: () => t("Add a player"), body });
}

/** @param {Me} me @param {Reload} reload @returns {VNode} */
function drawData(me, reload) {
  const save = async () => saveFile(await download("GET me/data", {}));
  const ask = () =>
    openConfirmation({
      title: me.name ? t("Delete {name} for good?", { name: me.name }) : t("Delete me"),
      words: t(
        "Your history, decks and messages go, on every device. Other people keep their games with you, without your name, and a bot finishes those that are running. This cannot be undone.",
      ),
      no: t("Keep me"),
      yes: t("Delete me"),
      action: async () => {
        await changePlayer(() => request("DELETE me", { query: { player: me.id } }));
        forgetPadsWith(me.name);
        await reload();
      },
    });
  return panel(
    "data",
    t("My data"),
    h("small", {}, t("The file has all that is kept about you, but no cards of a running game.")),
    h(
      "div.row",
      {},
      button(t("Download my data"), save, { id: "download-data", icon: "download" }),
      button(t("Delete me"), ask, { id: "delete-me", icon: "trash" }),
    ),
  );
}
