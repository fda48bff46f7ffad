// Saving all of a player's games, decks and settings to a file, and reading one back.

import { request, upload, welcome } from "../../net/host.js";
import { asRefusal } from "../../net/transport.js";
import { h } from "../../ui/dom.js";
import { t, tn } from "../../ui/i18n.js";
import { preferences, preferencesNamed, savePreferences } from "../../ui/preferences.js";
import { openDialog, redraw } from "../../ui/screen.js";
import { button, fileButton, saveFile } from "../../ui/widgets.js";
import { loadLanguage } from "../shared/language.js";
import { syncPlayer } from "../shared/me.js";

/** @import {Preferences} from "../../ui/preferences.js" */
/** @typedef {(string | false)[]} Report */

// The others are consent for one device, or name things by ids that a backup lacks.
const SAVED = [
  "name",
  "portrait",
  "language",
  "pace",
  "volume",
  "muted",
  "vibrates",
  "readsAloud",
  "showsHandOnly",
  "explained",
];

/** @param {() => Promise<void>} onRestored */
export function openBackups(onRestored) {
  /** @type {Report} */
  let report = [];
  let isBusy = false;
  const run = async (/** @type {() => Promise<Report>} */ work) => {
    if (isBusy) return;
    [isBusy, report] = [true, [t("One moment…")]];
    redraw();
    report = await work().catch((failure) => [asRefusal(failure).message]);
    isBusy = false;
    redraw();
  };
  const read = (/** @type {File} */ file) => run(() => restore(file).finally(onRestored));
  const body = () => [
    h(
      "p",
      {},
      t(
        "One file holds your games, decks and settings. Keep it somewhere safe, or read it on another device. Reading it adds what is missing there, and deletes nothing.",
      ),
    ),
    h(
      "div.row",
      {},
      button(t("Save a backup"), () => run(save), {
        id: "save-backup",
        icon: "download",
        primary: true,
      }),
      fileButton(t("Read a backup"), ".json,application/json", read),
    ),
    h(
      "div.backup-report",
      { role: "status" },
      report.map((line) => line && h("p", {}, line)),
    ),
  ];
  openDialog({ name: "backups", title: () => t("Backup"), body });
}

/** @returns {Promise<Report>} */
async function save() {
  await syncPlayer();
  const { backup, left_out: leftOut } = await request("GET backup", {});
  const settings = preferencesNamed(SAVED);
  const text = JSON.stringify({ ...backup, settings });
  const now = new Date();
  const day = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  saveFile(new File([text], `dragontable-${day}.json`, { type: "application/json" }));
  const { shared, older, damaged } = leftOut;
  return [
    t(
      "Saved: {games}, {decks} and your settings.",
      countsOf(backup.games.length + backup.box_games.length, backup.decks.length),
    ),
    shared > 0 &&
      tn(
        "{count} game with friends is left out until it is over, since it holds their cards.",
        "{count} games with friends are left out until they are over, since they hold their cards.",
        shared,
      ),
    older > 0 && tn("{count} older game did not fit.", "{count} older games did not fit.", older),
    damaged > 0 &&
      tn("{count} damaged game is left out.", "{count} damaged games are left out.", damaged),
  ];
}

/** @param {File} file @returns {Promise<Report>} */
async function restore(file) {
  await syncPlayer();
  // A byte past the limit is enough for the host to refuse it.
  const restored = await upload("POST backup", file.slice(0, welcome.longest_backup + 1));
  const settings = /** @type {Partial<Preferences>} */ (restored.settings);
  savePreferences({
    ...settings,
    name: settings.name || preferences.name,
    language: settings.language || preferences.language,
    explained: [...new Set([...preferences.explained, ...(settings.explained ?? [])])],
  });
  await loadLanguage();
  await syncPlayer();
  const { games, decks, known } = restored;
  return [
    games + decks > 0 && t("Added: {games} and {decks}.", countsOf(games, decks)),
    games + decks === 0 && t("Its games and decks are all here already."),
    games + decks > 0 && known > 0 && t("The rest was here already."),
  ];
}

/** @param {number} games @param {number} decks @returns {Record<string, string>} */
function countsOf(games, decks) {
  return {
    games: tn("{count} game", "{count} games", games),
    decks: tn("{count} deck", "{count} decks", decks),
  };
}
