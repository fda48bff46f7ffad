// Starts the page. The address's fragment is a table's code, perhaps with the key to a seat; or a
// table on a big screen; or a place in a replay; or a deck, or all of them; or a whole game or deck
// that someone has shared; or a player's own page or key; or a way to play alone; or a score
// pad; or nothing, for the home screen.

import { GAMES } from "./games/registry.js";
import { hasServer, request, welcome } from "./net/host.js";
import { asRefusal, Refusal } from "./net/transport.js";
import { HomeScreen } from "./screens/home/home-screen.js";
import { followSeatLink } from "./screens/shared/invite.js";
import { loadLanguage } from "./screens/shared/language.js";
import { keepPlayerInSync, switchTo, syncPlayer } from "./screens/shared/me.js";
import { followNotices } from "./screens/shared/notices.js";
import { followTimeZone } from "./screens/shared/quiet-hours.js";
import { soloPages } from "./screens/shared/solo.js";
import { TableScreen } from "./screens/table/table-screen.js";
import { byId, h, loadStylesheets, render } from "./ui/dom.js";
import { notify, show } from "./ui/screen.js";

const ADMIN_PREFIX = "keeper=";

async function route() {
  let fragment = location.hash.slice(1);
  if (fragment.startsWith(ADMIN_PREFIX)) {
    const token = fragment.slice(ADMIN_PREFIX.length);
    history.replaceState(null, "", location.pathname);
    fragment = "";
    // A link from an earlier run is refused, and still opens the page.
    await request("POST keeper", { body: { token } }).catch(() => {});
  }
  fragment = await followPlayerLink(fragment);
  const open = await loadLazyScreen(fragment.split("/"));
  if (open) {
    if (location.hash.slice(1) === fragment) show(open());
    return;
  }
  const [typed, key] = fragment.split("/");
  const code = typed.replace(/\W/g, "") || "-";
  if (key) await followSeatLink(code, key, (table) => show(new TableScreen(table)));
  else show(fragment ? new TableScreen(code) : new HomeScreen());
}

/**
 * A notice names its player, for a shared device. An invitation lets one open tables.
 * @param {string} fragment
 * @returns {Promise<string>} What is left of it.
 */
async function followPlayerLink(fragment) {
  const [page, key = "", code = ""] = fragment.split("/");
  if (!["as", "invitation"].includes(page.toLowerCase())) return fragment;
  history.replaceState(null, "", code ? `#${code}` : location.pathname);
  try {
    if (page === "as") await switchTo(key);
    else await request("POST me/invitation", { body: { key } }).then(syncPlayer);
  } catch (failure) {
    const { message } = asRefusal(failure);
    setTimeout(() => notify(message)); // Once the screen is there.
  }
  return code;
}

/**
 * The screens that are loaded only when they are wanted.
 * @param {string[]} address
 * @returns {Promise<(() => import("./ui/screen.js").Screen) | null>}
 */
async function loadLazyScreen(address) {
  const [page, id] = address;
  // "TV" and a code is what a remote control can type into the home page.
  const televised = address.join("/").match(/^tv\/(\w+)$|^tv-?(\w{6})$/i);
  if (televised && hasServer()) {
    const [{ TelevisionScreen }] = await Promise.all([
      import("./screens/table/television.js"),
      loadStylesheets("screens/table/television.css"),
    ]);
    return () => new TelevisionScreen((televised[1] ?? televised[2]).toUpperCase());
  }
  if (["me", "history", "friends"].includes(page)) {
    const [{ MeScreen }] = await Promise.all([
      import("./screens/me/me-screen.js"),
      loadStylesheets("screens/me/me.css"),
    ]);
    return () => new MeScreen(address);
  }
  if (soloPages().some((one) => one.page === page)) {
    const [{ SoloScreen }] = await Promise.all([
      import("./screens/solo/solo-screen.js"),
      loadStylesheets("screens/solo/solo.css"),
    ]);
    return () => new SoloScreen(address);
  }
  if (page === "puzzle" && id !== undefined) {
    const [{ PuzzleScreen }] = await Promise.all([
      import("./screens/solo/puzzle-screen.js"),
      loadStylesheets("screens/solo/solo.css"),
    ]);
    return () => new PuzzleScreen(address);
  }
  if (["device", "recovery"].includes(page.toLowerCase()) && hasServer()) {
    const [{ NewcomerScreen }] = await Promise.all([
      import("./screens/me/newcomer-screen.js"),
      loadStylesheets("screens/me/me.css"),
    ]);
    return () => new NewcomerScreen(address);
  }
  if (page === "decks" || (page === "deck" && id !== undefined)) {
    const [{ loadDeckScreen }] = await Promise.all([
      import("./screens/decks/addresses.js"),
      loadStylesheets("screens/decks/decks.css", "screens/decks/test.css"),
    ]);
    return loadDeckScreen(address);
  }
  if (page === "pad") {
    const [{ loadPadScreen }] = await Promise.all([
      import("./screens/pad/addresses.js"),
      loadStylesheets("screens/pad/pad.css"),
    ]);
    return loadPadScreen(address);
  }
  if (["game", "cards"].includes(page) && id !== undefined) {
    const { LinkScreen } = await import("./screens/link/link-screen.js");
    return () => new LinkScreen(address);
  }
  if (["replay", "review"].includes(page) && id !== undefined) {
    const [{ ReplayScreen }] = await Promise.all([
      import("./screens/replay/replay-screen.js"),
      loadStylesheets("screens/replay/replay.css"),
    ]);
    return () => new ReplayScreen(address);
  }
  return null;
}

window.addEventListener("unhandledrejection", (event) => {
  if (!(event.reason instanceof Refusal)) return;
  event.preventDefault();
  notify(event.reason.message);
});

try {
  const styled = loadStylesheets(...Object.values(GAMES).flatMap((game) => game.stylesheets));
  Object.assign(welcome, await request("GET welcome", {}));
  await loadLanguage();
  // A site's host takes seconds to start, and no other device can have changed anything there.
  if (hasServer()) await syncPlayer();
  await styled;
  window.addEventListener("hashchange", route);
  await route();
  if (!hasServer()) syncPlayer();
  keepPlayerInSync();
  followTimeZone();
  followNotices();
} catch (failure) {
  render(byId("screen"), h("main.status-page", {}, h("h1", {}, asRefusal(failure).message)));
}
