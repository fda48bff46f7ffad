// The move timer: this device's own, or else the one that runs out first.

import { h } from "./dom.js";
import { redraw } from "./screen.js";
import { duration, t } from "./texts.js";
import { icon } from "./widgets.js";

/** @import {Content} from "./dom.js" */
/** @import {Table} from "./types.js" */

const URGENT_SECONDS = 10;
const HOUR = 3600;

export class Countdown {
  /** @type {number | null} By this device's clock. */
  #deadline = null;
  #isMine = false;
  #tick = 0;

  /** @param {Table} table @param {number} [serverNow] */
  set(table, serverNow = 0) {
    const timed = table.chairs.filter(({ deadline }) => deadline !== null);
    const mine = timed.filter((chair) => chair.mine);
    const deadlines = (mine.length ? mine : timed).map(({ deadline }) => Number(deadline));
    this.#isMine = mine.length > 0;
    this.#deadline = timed.length ? Math.min(...deadlines) - serverNow + Date.now() / 1000 : null;
  }

  stop() {
    clearTimeout(this.#tick);
  }

  /** @returns {Content} */
  draw() {
    this.stop();
    if (this.#deadline === null) return null;
    const exact = Math.max(0, this.#deadline - Date.now() / 1000);
    const left = Math.ceil(exact);
    if (left > 0) this.#tick = setTimeout(redraw, (exact % (left > HOUR ? 60 : 1)) * 1000 + 10);
    const clock = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    return h(
      "p.countdown",
      {
        role: "timer",
        title: t("Move timer"),
        is: { mine: this.#isMine, urgent: this.#isMine && left <= URGENT_SECONDS },
      },
      icon("hourglass"),
      left > HOUR ? duration(left) : clock,
    );
  }
}
