// The standings among the people whom a player has played with.

import { hasServer, request } from "../../net/host.js";
import { h } from "../../ui/dom.js";
import { t, tn } from "../../ui/i18n.js";
import { goTo } from "../../ui/navigation.js";
import { button, picture, portrait } from "../../ui/widgets.js";
import { myIdentity } from "../shared/identity.js";
import { drawRecord, panel } from "../shared/pages.js";
import { drawRecordKey, ratingOf } from "./figures.js";

/** @import {Friend, Me, Player, Tally, Totals} from "../../net/players.js" */
/** @import {Content, VNode} from "../../ui/dom.js" */
/** @typedef {Player & Totals & {record?: Tally}} Standing One's own has no record. */

/** @param {string} game @param {Me} me @param {Friend[]} friends @returns {Content} */
export function drawFriends(game, me, friends) {
  if (!friends.length) {
    const words = t("Finish a game with someone, and you will both be here.");
    return h("section.panel.nothing-yet", {}, picture("chair"), h("p", {}, words));
  }
  /** @type {Standing[]} */
  const all = [{ id: me.id, name: me.name, portrait: me.portrait, ...me.games[game] }, ...friends];
  all.sort((one, other) => (other.rating ?? -1e6) - (one.rating ?? -1e6) || other.won - one.won);
  return panel(
    "standings",
    t("Standings"),
    h(
      "ol.standings",
      {},
      all.map((one) => drawStanding(game, one)),
    ),
    drawRecordKey(),
    h("small", {}, t("Only people whom you have played with are here, and only they see you.")),
  );
}

/** @param {string} game @param {Standing} standing @returns {VNode} */
function drawStanding(game, standing) {
  const { id, name, played, won, record } = standing;
  const invite = async () => {
    const body = { game, friend: id, ...myIdentity() };
    goTo((await request("POST invitations", { body })).code);
  };
  const options = { id: "invite-friend", marks: { "aria-label": t("Invite {name}", { name }) } };
  return h(
    "li",
    { key: id, is: { mine: !record } },
    portrait(standing.portrait),
    h(
      "span.about",
      {},
      h("strong", {}, h("bdi", {}, name)),
      h(
        "small",
        {},
        tn("Won {won} of {count} game", "Won {won} of {count} games", played, { won }),
      ),
    ),
    h("b.rating", { title: t("Rating") }, ratingOf(standing)),
    record && drawRecord(record),
    record && hasServer() && button(t("Invite"), invite, options),
  );
}
