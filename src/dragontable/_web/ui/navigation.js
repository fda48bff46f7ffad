// The browser's history. An open dialog has an entry of its own, so that Back closes it.

let isDialogOpen = false;
let isGoingBack = false;

/** @returns {boolean} */
function isDialogEntry() {
  return history.state?.dialog === true;
}

/** @param {boolean} isOpen */
export function syncDialogEntry(isOpen) {
  isDialogOpen = isOpen;
  if (isGoingBack || isOpen === isDialogEntry()) return;
  if (isOpen) {
    history.pushState({ dialog: true }, "");
  } else {
    isGoingBack = true;
    history.back();
  }
}

/** @param {() => void} close Called when Back is pressed on an open dialog. */
export function onBackFromDialog(close) {
  window.addEventListener("popstate", () => {
    const wasAsked = isGoingBack;
    isGoingBack = false;
    if (isDialogOpen && !wasAsked) close();
    else syncDialogEntry(isDialogOpen);
  });
}

/**
 * Opens another screen, leaving no dialog's entry behind.
 * @param {string} fragment
 */
export function goTo(fragment) {
  // The step back from a dialog that has just closed would undo it.
  if (isGoingBack) window.addEventListener("popstate", () => goTo(fragment), { once: true });
  else if (isDialogEntry()) location.replace(`#${fragment}`);
  else location.hash = fragment;
}

/**
 * Keeps the address in step with the screen.
 * @param {string} address
 * @returns {boolean} False while a dialog's entry is in the way.
 */
export function replaceAddress(address) {
  if (isDialogEntry()) return false;
  history.replaceState(null, "", address);
  return true;
}
