// Waits for pictures, because a browser prints a gap for any that it does not have yet.

/**
 * Those that failed before are asked for again.
 * @param {ParentNode} parent
 * @returns {Promise<boolean>} Whether all are there.
 */
export async function picturesLoaded(parent) {
  const load = (/** @type {HTMLImageElement} */ image) =>
    new Promise((done) => {
      image.onload = () => done(true);
      image.onerror = () => done(false);
      if (image.complete) image.setAttribute("src", image.getAttribute("src") ?? "");
    });
  const images = [...parent.querySelectorAll("img")];
  const missing = images.filter((image) => !image.complete || !image.naturalWidth);
  return (await Promise.all(missing.map(load))).every(Boolean);
}
