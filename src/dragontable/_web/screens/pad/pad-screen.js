// One score pad: the game's own pages inside a frame with undo, and then the result.

import { GAMES } from "../../games/registry.js";
import { drawBar } from "../../play/layout.js";
import { padTabs } from "../../play/pad-parts.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { announce, closeDialog, notify, openDialog } from "../../ui/screen.js";
import { button, iconButton } from "../../ui/widgets.js";
import { drawFailure } from "../shared/pages.js";
import { openRules } from "../shared/rules.js";
import { survivesReload } from "../shared/stored-pads.js";
import { Keeping } from "./keeping.js";
import { OpenPad } from "./open-pad.js";
import { drawPeople, named, whyNotSeated } from "./people.js";
import { resultPage } from "./result.js";

/** @import {PadView} from "../../play/pad-types.js" */
/** @import {Content} from "../../ui/dom.js" */
/** @import {StoredPad} from "../shared/stored-pads.js" */

export class PadScreen {
  #pad;
  #view;
  #keeping;
  #closing = new AbortController();

  /** @param {StoredPad} stored @param {PadView} view */
  constructor(stored, view) {
    this.#pad = new OpenPad(stored);
    this.#view = view;
    this.#keeping = new Keeping(this.#pad);
    const { signal } = this.#closing;
    window.addEventListener("storage", () => this.#pad.reload(), { signal });
    window.addEventListener("keydown", (event) => this.#onKey(event), { signal });
  }

  /** @returns {string} */
  title() {
    return `${t("Score pad")} · ${GAMES[this.#pad.game].name()}`;
  }

  close() {
    this.#closing.abort();
  }

  /** @returns {Content} */
  draw() {
    const [pad, view] = [this.#pad, this.#view];
    const { name, body, keys, actions } = view.page(pad) ?? resultPage(pad, view, this.#keeping);
    const bodyProps = { key: name, tabindex: 0, "data-focus-fallback": true };
    return h(
      "div.pad",
      { "data-page": name, "aria-busy": !pad.isScored && !pad.failure },
      drawBar(GAMES[pad.game].name(), false, [
        iconButton("undo", t("Undo the last change"), () => this.#undo(), null, { repeats: true }),
        iconButton("person", t("Change the names"), () => this.#openNames()),
        iconButton("book", t("Rules"), () => openRules(pad.game)),
      ]),
      h(
        "main",
        { is: { "with-keys": keys } },
        padTabs(t("Score pad"), view.tabs(pad)),
        h(
          "section.pad-body",
          { ...bodyProps, "aria-label": t("Score sheet") },
          pad.failure && drawFailure(pad.failure, () => pad.score()),
          !survivesReload(pad.id) &&
            h("p.not-loaded", {}, t("This browser cannot store the pad, so do not reload it.")),
          body,
        ),
        keys && h("div.pad-keys", {}, keys),
        h("div.pad-actions", {}, actions),
      ),
    );
  }

  #undo() {
    if (!this.#pad.canUndo) return notify(t("There is nothing to undo."));
    this.#pad.undo();
    announce(t("Taken back."));
  }

  #openNames() {
    const people = structuredClone(this.#pad.people);
    const done = () => {
      this.#pad.replace({ people: named(people), sheet: this.#pad.sheet });
      closeDialog();
    };
    const body = () => [
      drawPeople(people, false),
      button(t("Done"), done, { id: "done", primary: true, why: whyNotSeated(people) }),
    ];
    openDialog({ name: "names", title: () => t("Who is playing?"), body });
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    if (document.querySelector("dialog[open], select:focus, input:focus") || event.altKey) return;
    const isCommand = event.ctrlKey || event.metaKey;
    const isUndo = isCommand && event.key === "z";
    if (isUndo) this.#undo();
    if (isUndo || (!isCommand && this.#view.press(this.#pad, event.key))) event.preventDefault();
  }
}
