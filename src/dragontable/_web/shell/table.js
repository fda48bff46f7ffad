// The frame around a table: the bar, the board, the dock, and on a wide screen the log and chat.

import { drawDeckInUse } from "../decks/at-table.js";
import { TITLES } from "../games/titles.js";
import { drawAttendance } from "./attendance.js";
import { curtain, withCurtainCord } from "./curtain.js";
import { h } from "./dom.js";
import { drawAbsence, drawBar, drawDock, isWide, logButton } from "./furniture.js";
import { openInvite } from "./invite.js";
import { drawLobby, lobbyDock } from "./lobby.js";
import { waiting } from "./players.js";
import { drawResult, resultDock } from "./result.js";
import { openRules } from "./rules.js";
import { openDialog } from "./screen.js";
import { openSettings } from "./settings.js";
import { drawTakeBack } from "./take-back.js";
import { drawChat, drawLog } from "./talk.js";
import { t, tn } from "./texts.js";
import { icon, iconButton } from "./widgets.js";

/** @import {Content} from "./dom.js" */
/** @import {Sitting} from "./sitting.js" */
/** @import {Board, Dock, Table} from "./types.js" */

/** @param {Sitting} sitting @returns {Content} */
export function drawTable(sitting) {
  const { table } = sitting;
  // Without the server, the curtain could not be drawn.
  const mustHide = sitting.isLost && sitting.game?.match.isShared;
  if (!table || sitting.isTurnedAway || mustHide) return drawWait(sitting);
  const { scene, board, dock } = sceneOf(sitting, table);
  const isInPlay = table.stage === "playing" && !sitting.game?.board.interlude();
  return h(
    "div.table",
    { key: table.code, "data-game": table.game, "data-scene": scene },
    drawBar(TITLES[table.game].name(), table.practice, toolsOf(sitting, table)),
    h(
      "main",
      {},
      drawAlarm(sitting, table),
      h(
        "div.board",
        { key: `${scene} ${sitting.game?.match.seat}`, tabindex: scene === "result" ? 0 : null },
        board,
      ),
      drawAttendance(sitting, table),
      drawTakeBack(sitting, table),
      isInPlay && (sitting.game?.hints.draw() ?? sitting.game?.lesson.draw()),
      drawDock(dock, sitting.countdown.draw(), isInPlay && drawAids(sitting, table)),
    ),
    isWide() && drawSide(sitting),
  );
}

/**
 * @param {Sitting} sitting
 * @param {Table} table
 * @returns {{scene: string, board: Content, dock: Dock}}
 */
function sceneOf(sitting, table) {
  if (!sitting.game) {
    return { scene: "lobby", board: drawLobby(sitting, table), dock: lobbyDock(sitting, table) };
  }
  const { match, board } = sitting.game;
  const interlude = board.interlude();
  if (!interlude && table.stage === "over") {
    const dock = resultDock(sitting, table, match);
    return { scene: "result", board: drawResult(match, board), dock };
  }
  const dock = interlude ?? curtain(match, board) ?? withCurtainCord(match, ownDock(match, board));
  return { scene: "play", board: board.draw(), dock };
}

/**
 * It gives no orders to a seat that a bot is playing.
 * @param {import("./players.js").AnyMatch} match
 * @param {Board} board
 * @returns {Dock}
 */
function ownDock(match, board) {
  const dock = board.dock();
  const isPlayedFor = match.seat !== null && match.chairs[match.seat].stand_in_plays;
  return isPlayedFor ? { ...waiting(match), tray: dock.tray } : dock;
}

/** @param {Sitting} sitting @returns {Content} */
function drawWait({ farewell, isLost, isTurnedAway }) {
  const wait = isLost ? t("The connection is lost. Reconnecting…") : t("Finding your table…");
  const note = farewell && !isTurnedAway && t("This page keeps trying by itself.");
  return drawAbsence(farewell || wait, Boolean(farewell), note);
}

/** @param {Sitting} sitting @param {Table} table @returns {Content[]} */
function toolsOf(sitting, table) {
  const { game, unread } = sitting;
  const watching = tn("{count} spectator", "{count} spectators", table.spectators);
  const openChat = () => {
    sitting.unread = 0;
    openDialog({ name: "chat", title: () => t("Chat"), body: () => drawChat(sitting) });
  };
  const chatLabel = unread ? t("Chat: {count} unread", { count: unread }) : t("Chat");
  return [
    table.spectators > 0 &&
      h(
        "span.watching",
        { role: "img", "aria-label": watching, title: watching },
        icon("eye"),
        table.spectators,
      ),
    iconButton("book", t("Rules"), () => openRules(table.game, game?.board, drawDeckInUse(table))),
    game && logButton(() => sitting.game?.board.log() ?? []),
    !isWide() && iconButton("chat", chatLabel, openChat, unread > 0 && h("b.unread", {}, unread)),
    (isWide() || !game) && iconButton("invite", t("Invite"), () => openInvite(table.code)),
    iconButton("settings", t("Settings"), () => openSettings(sitting)),
  ];
}

/** @param {Sitting} sitting @param {Table} table @returns {Content} */
function drawAlarm({ isLost, farewell }, { stalled }) {
  const alarm = isLost
    ? `${t("The connection is lost. Reconnecting…")} ${farewell}`.trim()
    : stalled && t("The server cannot save moves, so the game is waiting. Is its disk full?");
  return alarm && h("p.lost", { role: "alert" }, alarm);
}

/** @param {Sitting} sitting @param {Table} table @returns {Content} */
function drawAids(sitting, table) {
  const { game } = sitting;
  if (!game || game.lesson.isGuiding) return null;
  const takeBack = () =>
    sitting.ask({ type: "take-back", so_far: table.take_backs, seat: game.match.seat });
  const aids = [
    game.match.play.may_take_back && iconButton("undo", t("Take back my last move"), takeBack),
    game.hints.isOffered && iconButton("bulb", t("Hint"), () => game.hints.toggle()),
  ];
  return aids.some(Boolean) && h("div.aids", {}, aids);
}

/** @param {Sitting} sitting @returns {Content} */
function drawSide(sitting) {
  return h(
    "aside.side",
    {},
    sitting.game && [h("h2", {}, icon("log"), t("Log")), drawLog(sitting.game.board.log())],
    h("h2", {}, icon("chat"), t("Chat")),
    drawChat(sitting),
  );
}
