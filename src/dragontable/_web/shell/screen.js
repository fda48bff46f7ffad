// The one place that draws: the current screen, with any dialog and notice above it.

import { byId, h, render } from "./dom.js";
import { leadFocus } from "./focus.js";
import { t } from "./texts.js";
import { iconButton } from "./widgets.js";

/** @import {Content} from "./dom.js" */
/**
 * @typedef {{draw(): Content, title(): string, close(): void}} Screen
 * @typedef {{name: string, title(): string, body(): Content}} Dialog
 */

const NOTICE_MS = { least: 3000, perCharacter: 55 };
const ANNOUNCEMENTS_KEPT = 30;

const frame = /** @type {HTMLDialogElement} */ (byId("dialog"));

/** @type {Screen | null} */
let screen = null;
/** @type {Dialog | null} */
let dialog = null;
let notice = { text: "", number: 0 };
let isDrawing = false;

/** @param {Screen} next */
export function show(next) {
  screen?.close();
  screen = next;
  dialog = null;
  redraw();
}

export function redraw() {
  if (!screen) return;
  if (isDrawing) {
    // Removing a field makes it report a change, whose handler comes back here.
    queueMicrotask(redraw);
    return;
  }
  isDrawing = true;
  try {
    document.title = screen.title();
    render(byId("screen"), screen.draw(), !dialog && drawNotice());
    drawDialog();
    leadFocus();
  } finally {
    isDrawing = false;
  }
}

/** @param {Dialog} next */
export function openDialog(next) {
  dialog = next;
  notice = { text: "", number: notice.number };
  redraw();
}

export function closeDialog() {
  dialog = null;
  redraw();
}

/** @param {string} name @returns {boolean} */
export function isOpen(name) {
  return dialog?.name === name;
}

/** Shows a sentence for long enough to read it, or until the next tap. @param {string} text */
export function tell(text) {
  const number = notice.number + 1;
  notice = { text, number };
  const lasts = Math.max(NOTICE_MS.least, text.length * NOTICE_MS.perCharacter);
  setTimeout(() => notice.number === number && dismissNotice(), lasts);
  redraw();
}

/** Says something to a screen reader alone. @param {string} text */
export function announce(text) {
  const announcer = byId("announcer");
  announcer.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (announcer.childElementCount > ANNOUNCEMENTS_KEPT) announcer.firstElementChild?.remove();
}

function dismissNotice() {
  if (!notice.text) return;
  notice = { text: "", number: notice.number };
  redraw();
}

/** @returns {Content} */
function drawNotice() {
  const { text, number } = notice;
  return h("div.notices", { role: "alert" }, text && h("p.notice", { key: number }, text));
}

function drawDialog() {
  render(
    frame,
    dialog && [
      h(
        "div.dialog-head",
        {},
        h("h2", { id: "dialog-title" }, dialog.title()),
        iconButton("close", t("Close"), closeDialog),
      ),
      h(
        "div.dialog-body",
        { key: dialog.name, tabindex: 0, "data-name": dialog.name },
        dialog.body(),
      ),
      drawNotice(),
    ],
  );
  if (dialog && !frame.open) frame.showModal();
  if (!dialog && frame.open) frame.close();
}

frame.addEventListener("close", () => !frame.open && closeDialog());
frame.addEventListener("mousedown", (event) => event.target === frame && closeDialog());
document.addEventListener("click", dismissNotice, { capture: true });
