// Keeps a keyboard player's place. The control where the next step begins carries `data-lead`,
// whose value names that step, and it gets the focus once.

let usesKeyboard = false;
let lastStep = "";
/** @type {Element | null} */
let lastFocused = null;

document.addEventListener("keydown", () => (usesKeyboard = true), { capture: true });
document.addEventListener("pointerdown", () => (usesKeyboard = false), { capture: true });

document.addEventListener("focusin", () => (lastFocused = document.activeElement));
document.addEventListener("keydown", ({ key }) => {
  /** @type {HTMLElement | null} */
  const cancel = document.querySelector("body:not(:has(dialog[open])) [data-do=cancel]");
  if (key === "Escape") cancel?.click();
});

export function leadFocus() {
  /** @type {HTMLElement | null} */
  const lead = document.querySelector("[data-lead]");
  const step = lead?.dataset.lead ?? "";
  const isLost = lastFocused?.isConnected === false;
  const isElsewhere = Boolean(
    document.activeElement?.closest("dialog, header, aside, input, select"),
  );
  if (usesKeyboard && !isElsewhere && (isLost || (lead && step !== lastStep))) {
    /** @type {HTMLElement | null} */
    const resting = document.querySelector("[data-rest]");
    (lead ?? resting)?.focus();
  }
  lastStep = step;
}
