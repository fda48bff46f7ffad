// Putting a pad's result into the histories of this device's players, correcting it, and taking it out.

import { request } from "../../net/host.js";
import { asRefusal } from "../../net/transport.js";
import { personLabel } from "../../play/pad-parts.js";
import { h } from "../../ui/dom.js";
import { t } from "../../ui/i18n.js";
import { preferences } from "../../ui/preferences.js";
import { closeDialog, notify, openDialog, redraw } from "../../ui/screen.js";
import { button, select } from "../../ui/widgets.js";
import { rememberIdentity } from "../shared/identity.js";
import { syncPlayer } from "../shared/me.js";
import { isSameName } from "../shared/stored-pads.js";
import { isStandInName, playersOfDevice } from "./people.js";
import { reversalOf } from "./reversals.js";

/** @import {KeptPad} from "../../net/pads.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @import {OpenPad} from "./open-pad.js" */

const NOBODY = "";
const NEW_PLAYER = "new";

export class Keeping {
  #pad;
  #address;
  /** @type {KeptPad | null} */
  #kept = null;
  /** For each seat, whose history: a player's id, or one of the two above. @type {string[]} */
  #choices = [];

  /** @param {OpenPad} pad */
  constructor(pad) {
    this.#pad = pad;
    this.#address = { game: pad.game, id: pad.id };
    // If it fails, the button asks again.
    this.#load().catch(asRefusal);
  }

  /** @returns {VNode} */
  drawButton() {
    const open = () => this.#open();
    if (this.#isUpToDate()) return button(t("In the history"), open, { id: "kept", icon: "check" });
    const label = this.#kept ? t("Correct the history") : t("Add to the history");
    return button(label, open, { id: "keep", primary: true });
  }

  /** @returns {boolean} */
  #isUpToDate() {
    const { people, sheet } = this.#pad;
    const before = this.#kept?.people.map(({ name, portrait }) => ({ name, portrait }));
    return !reversalOf({ people: before, sheet: this.#kept?.sheet }, { people, sheet }).length;
  }

  async #load() {
    this.#kept = (await request("GET me/pads/{game}/{id}", this.#address)).kept;
    redraw();
  }

  async #open() {
    await Promise.all([syncPlayer(), this.#load()]);
    this.#choices = this.#kept?.people.map(({ player }) => player ?? NOBODY) ?? this.#byName();
    openDialog({ name: "keep", title: () => t("Whose history?"), body: () => this.#drawChoices() });
  }

  /** Someone who has never given a name is taken to be the first. @returns {string[]} */
  #byName() {
    const players = playersOfDevice();
    const found = this.#pad.people.map(
      ({ name }) => players.find((one) => isSameName(one.name, name))?.id ?? NOBODY,
    );
    if (!preferences.name && found[0] === NOBODY) found[0] = preferences.player;
    return found;
  }

  /** @returns {Content} */
  #drawChoices() {
    const isForNobody = this.#choices.every((choice) => choice === NOBODY);
    return [
      h("p", {}, t("It counts as played, and as won for a winner. It is never rated.")),
      h(
        "div.pad-histories",
        {},
        this.#pad.people.map((_, seat) => this.#drawChoice(seat)),
      ),
      h(
        "div.row.answers",
        {},
        this.#kept && button(t("Take it out"), () => this.#remove(), { id: "unkeep" }),
        button(t("Save"), () => this.#save(), {
          id: "save",
          primary: true,
          why: isForNobody && t("Choose whose history the game goes into."),
        }),
      ),
    ];
  }

  /** @param {number} seat @returns {VNode} */
  #drawChoice(seat) {
    const [person, players] = [this.#pad.people[seat], playersOfDevice()];
    /** @type {[string, string][]} */
    const offered = players.map(({ id, name }) => [id, name || t("Me")]);
    if (!players.some(({ name }) => isSameName(name, person.name))) {
      offered.push([NEW_PLAYER, t("A new player here")]);
    }
    offered.push([NOBODY, t("No history")]);
    const choose = (/** @type {string} */ choice) => {
      const freed = this.#choices.map((one) =>
        one === choice && one !== NEW_PLAYER ? NOBODY : one,
      );
      this.#choices = freed.with(seat, choice);
      redraw();
    };
    return h("label", {}, personLabel(person), select(offered, this.#choices[seat], choose));
  }

  async #save() {
    const people = this.#pad.people.map((person, seat) => {
      const [choice, isNew] = [this.#choices[seat], this.#choices[seat] === NEW_PLAYER];
      return { ...person, player: isNew ? null : choice || null, is_new: isNew };
    });
    const body = { people, sheet: this.#pad.sheet };
    const { kept } = await request("PUT me/pads/{game}/{id}", { ...this.#address, body });
    this.#kept = kept;
    const own = this.#choices.indexOf(preferences.player);
    if (own >= 0 && !isStandInName(people[own].name, own)) rememberIdentity(people[own]);
    syncPlayer();
    closeDialog();
    notify(t("The game is in the history."));
  }

  async #remove() {
    await request("DELETE me/pads/{game}/{id}", this.#address);
    this.#kept = null;
    closeDialog();
    notify(t("The game is out of the history. You can add it again."));
  }
}
