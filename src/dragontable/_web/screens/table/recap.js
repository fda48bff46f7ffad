// Whoever comes back to a turn-based game first sees, on the board, what has happened since their
// last move.

import { GAMES } from "../../games/registry.js";
import { inBackground } from "../../net/host.js";
import { asRefusal } from "../../net/transport.js";
import { Log, wordsOf } from "../../play/log.js";
import { Match } from "../../play/match.js";
import { rememberAnchors } from "../../ui/animation.js";
import { t } from "../../ui/i18n.js";
import { redraw } from "../../ui/screen.js";
import { StoredValue } from "../../ui/stored-value.js";
import { button } from "../../ui/widgets.js";

/** @import {LogEntry, RecapStep, Table} from "../../net/protocol.js" */
/** @import {AnyMatch, Board, Dock} from "../../play/types.js" */
/** @import {Content} from "../../ui/dom.js" */

const STEP_MS = { least: 1100, perCharacter: 14, most: 3200 };
const SEATS_REMEMBERED = 50;
const NO_DESK = { legal: [], offers: {}, early: [] };

/** By table and seat, how the game stood when it was last on this screen. @type {StoredValue<Record<string, string>>} */
const seen = new StoredValue("seen");

export class Recap {
  /** @type {{table: Table, match: AnyMatch, seat: number, steps: RecapStep[]} | null} */
  #showing = null;
  /** @type {{board: Board, news: LogEntry[], number: number} | null} */
  #step = null;
  #timer = 0;

  get isShowing() {
    return this.#showing !== null;
  }

  /** After each frame. @param {Table} table @param {AnyMatch} match @param {boolean} hasReturned */
  update(table, match, hasReturned) {
    if (this.#showing && match.seat !== this.#showing.seat) this.close();
    if (table.tempo !== "turns" || match.seat === null || document.hidden) return;
    const key = `${table.code} ${match.seat}`;
    const { play, view } = match;
    const mark = [
      play.occasion,
      play.prompts[match.seat],
      view.phase,
      view.to_act,
      view.scores,
    ].join();
    const { [key]: before, ...others } = seen.read() ?? {};
    if (before === mark) return;
    const kept = Object.entries(others).slice(1 - SEATS_REMEMBERED);
    seen.write(Object.fromEntries([...kept, [key, mark]]));
    if (hasReturned && table.stage === "playing") this.#begin(table, match, match.seat);
  }

  close() {
    clearTimeout(this.#timer);
    this.#step?.board.close();
    this.#showing = this.#step = null;
  }

  /** @returns {{board: Content, dock: Dock}} */
  draw() {
    const skip = button(t("Skip"), () => this.#end(), {
      id: "skip-recap",
      icon: "skip",
      focusStep: "recap",
    });
    if (!this.#step || !this.#showing)
      return { board: null, dock: { prompt: t("One moment…"), actions: [skip] } };
    const { board, news, number } = this.#step;
    const next = button(t("Next"), () => this.#show(number + 1), {
      id: "next",
      primary: true,
      repeats: true,
    });
    const total = this.#showing.steps.length - 1;
    return {
      board: board.draw(),
      dock: {
        prompt: number
          ? t("Since your last move: {number} of {total}", { number, total })
          : t("Since your last move…"),
        detail: news.map(wordsOf).join(" "),
        tray: board.dock().tray,
        actions: [skip, next],
      },
    };
  }

  /** @param {Table} table @param {AnyMatch} match @param {number} seat */
  async #begin(table, match, seat) {
    this.close();
    /** @type {RecapStep[]} */
    const steps = [];
    this.#showing = { table, match, seat, steps };
    const asked = inBackground("GET tables/{code}/recap/{seat}", { code: table.code, seat });
    const answer = await asked.catch((failure) => void asRefusal(failure));
    if (this.#showing?.steps !== steps) return;
    steps.push(...(answer?.steps ?? []));
    this.#show(0);
  }

  /** @param {number} number */
  #show(number) {
    if (!this.#showing?.steps[number]) return this.#end();
    const { table, match: live, steps } = this.#showing;
    const play = { ...steps[number].play, desk: /** @type {any} */ (NO_DESK) };
    const match = new Match(async () => null, live.reference, play);
    match.chairs = live.chairs;
    match.log = new Log(steps.slice(0, number + 1).flatMap((step) => step.news));
    match.isReadOnly = true;
    const [board, news] = [GAMES[table.game].board(match), number ? steps[number].news : []];
    board.update([]);
    rememberAnchors();
    this.#step?.board.close();
    this.#step = { board, news, number };
    redraw();
    board.animate(news);
    const reading = news.map(wordsOf).join(" ").length * STEP_MS.perCharacter;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(
      () => this.#show(number + 1),
      Math.min(STEP_MS.least + reading, STEP_MS.most),
    );
  }

  #end() {
    this.close();
    redraw();
  }
}
