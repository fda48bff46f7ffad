// Starting Pyodide from files that are in memory already, and if possible from a snapshot.
// It leans on parts of Pyodide that are not public, so its version is pinned.

import { DownloadFailed } from "./downloads.js";

/** @import {PyodideAPI} from "pyodide" */
/** @import {Runtime} from "../../_web/net/worker-messages.js" */
/**
 * @typedef {object} Snapshot Python's memory, once it has imported all that a game needs.
 * @property {Uint8Array<ArrayBuffer>} memory
 * @property {string} layout Where the extensions were put, which the memory points to.
 *
 * @typedef {object} Parts
 * @property {Runtime} runtime
 * @property {WebAssembly.Module} interpreter
 * @property {Uint8Array[]} bundles
 * @property {Snapshot | null} snapshot
 */

// Pyodide wants its standard library as a zip file. Ours comes in a bundle instead.
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Array(18).fill(0));
const ENVIRONMENT = {
  LANG: "C.UTF-8", // Or else the browser's language would shift what follows it in memory.
  PYDANTIC_DISABLE_PLUGINS: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONPATH: "/lib/python3.14",
};

/**
 * @param {Runtime} runtime
 * @returns {Promise<[typeof import("pyodide"), {default: any}]>} Pyodide's own JavaScript.
 */
export async function importPyodide({ loader, glue }) {
  try {
    return await Promise.all([import(`../${loader.path}`), import(`../${glue.path}`)]);
  } catch (cause) {
    throw new DownloadFailed(loader.path, { cause });
  }
}

/**
 * @param {Parts} parts The snapshot is used up.
 * @param {(cause: unknown) => void} onFatal
 * @returns {Promise<{python: PyodideAPI, takeSnapshot: () => Snapshot}>}
 */
export async function startPython({ runtime, interpreter, bundles, snapshot }, onFatal) {
  const [{ loadPyodide }, glue] = await importPyodide(runtime);
  /** @type {string[]} */
  const paths = [];
  let layout = "";
  /** @this {any} */
  function onRuntimeInitialized() {
    layout = loadExtensions(this, paths);
    if (!snapshot) return;
    if (snapshot.layout !== layout) throw new Error("The snapshot does not fit.");
    this._emscripten_resize_heap(snapshot.memory.length);
  }
  standInForDownloads(interpreter, onFatal);
  const python = await loadPyodide({
    indexURL: location.href,
    createPyodideModule: (settings) =>
      glue.default(Object.assign(settings, { onRuntimeInitialized })),
    lockFileContents: runtime.lock,
    env: { ...ENVIRONMENT },
    fsInit: async (files) => void paths.push(...bundles.flatMap((one) => unpack(files, one))),
    ...(snapshot ? { _loadSnapshot: snapshot.memory } : { _makeSnapshot: true }),
  });
  snapshot?.memory.buffer.transfer?.(0); // Pyodide would hold it for ever.
  Reflect.get(python, "_api").on_fatal = onFatal;
  return { python, takeSnapshot: () => ({ memory: memoryOf(python), layout }) };
}

/** Without the end that has never been used. @param {any} python @returns {Snapshot["memory"]} */
function memoryOf(python) {
  const unused = python._module.HEAP8.length - python._module._sbrk(0);
  const whole = python.makeMemorySnapshot();
  return whole.subarray(0, whole.length - unused);
}

/**
 * Pyodide has no option for being handed the interpreter.
 * @param {WebAssembly.Module} module
 * @param {(cause: unknown) => void} onFatal
 */
function standInForDownloads(module, onFatal) {
  const [fetch, { instantiateStreaming }] = [globalThis.fetch, WebAssembly];
  globalThis.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_, imports) => {
    Object.assign(globalThis, { fetch });
    Object.assign(WebAssembly, { instantiateStreaming });
    const made = WebAssembly.instantiate(module, imports);
    made.catch(onFatal); // Pyodide would only log it, and wait for ever.
    return { instance: await made, module };
  };
}

/**
 * All of them, in one order and before Python runs, so that each start puts them in the same places.
 * @param {any} emscripten
 * @param {string[]} paths
 * @returns {string} The layout.
 */
function loadExtensions(emscripten, paths) {
  const extensions = paths.filter((path) => path.endsWith(".so"));
  for (const path of extensions) {
    const allowUndefined = path !== extensions.at(-1); // One search for symbols serves them all.
    emscripten.loadDynamicLibrary(path, { global: false, nodelete: true, allowUndefined });
  }
  return `${emscripten._malloc(1 << 16)} ${emscripten.wasmTable.length}`;
}

/**
 * A bundle is a line of JSON with each file's path and size, and then all the files.
 * @param {PyodideAPI["FS"]} files
 * @param {Uint8Array} bytes
 * @returns {string[]} The paths.
 */
export function unpack(files, bytes) {
  let start = bytes.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const folders = new Set(Object.keys(sizes).map((path) => path.replace(/\/[^/]*$/, "")));
  for (const folder of folders) files.mkdirTree(folder);
  for (const [path, size] of Object.entries(sizes)) {
    files.writeFile(path, bytes.subarray(start, start + size), { canOwn: true });
    start += size;
  }
  return Object.keys(sizes);
}
