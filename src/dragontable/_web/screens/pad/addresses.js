// #pad and #pad/GAME begin a score pad, and #pad/GAME/ID is one.

import { GAMES } from "../../games/registry.js";
import { request, welcome } from "../../net/host.js";
import { asRefusal } from "../../net/transport.js";
import { t } from "../../ui/i18n.js";
import { notify } from "../../ui/screen.js";
import { offeredGames } from "../shared/pages.js";
import { storedPad, storedPads, storePad } from "../shared/stored-pads.js";
import { PadScreen } from "./pad-screen.js";
import { StartScreen } from "./start-screen.js";

/** @import {PadView} from "../../play/pad-types.js" */
/** @import {Screen} from "../../ui/screen.js" */
/** @import {StoredPad} from "../shared/stored-pads.js" */

/** @param {string[]} address @returns {Promise<(() => Screen) | null>} */
export async function loadPadScreen([, named, id]) {
  const games = offeredGames().filter((one) => welcome.games[one].score_pad && GAMES[one].padView);
  const game = [named, storedPads()[0]?.game, ...games].find((one) => games.includes(one));
  const view = game && (await GAMES[game].padView?.());
  if (!game || !view) return null;
  let failure = "";
  try {
    const pad = id && (storedPad(id) ?? (await padFromHistory(game, id, view)));
    if (pad && pad.game === game) return () => new PadScreen(pad, view);
    if (id) failure = t("That score pad is not on this device.");
  } catch (cause) {
    failure = asRefusal(cause).message;
  }
  return () => {
    if (failure) setTimeout(() => notify(failure)); // Once the screen is there.
    return new StartScreen(game, games, view);
  };
}

/** @param {string} game @param {string} id @param {PadView} view @returns {Promise<StoredPad | null>} */
async function padFromHistory(game, id, view) {
  const { kept } = await request("GET me/pads/{game}/{id}", { game, id });
  if (!kept) return null;
  const people = kept.people.map(({ name, portrait }) => ({ name, portrait }));
  const [entries, place] = [{ people, sheet: kept.sheet }, view.resultPlace(people.length)];
  const pad = { id, game, begun: kept.finished, entries, place, steps: [] };
  storePad(pad);
  return pad;
}
