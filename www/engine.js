// Loads the Rust core from pkg/, whether wasm-pack built it with no flags or with `--target web`.

/** @typedef {typeof import("../pkg/draw_poker.js")} Engine */

/** @param {string} name */
const inPackage = (name) => new URL(`../pkg/${name}`, import.meta.url).href;

/** @param {string} name */
async function download(name) {
  const response = await fetch(inPackage(name));
  if (response.ok) return response;
  const cause = response.status === 404 ? "unbuilt" : "server";
  throw new Error(`pkg/${name}: HTTP ${response.status}`, { cause });
}

/** @returns {Promise<Engine>} */
async function load() {
  const [manifest, wasm] = await Promise.all([
    download("package.json").then((response) => response.json()),
    // As bytes, because some static servers give .wasm the wrong type for streaming.
    download("draw_poker_bg.wasm").then((response) => response.arrayBuffer()),
  ]);

  // Files from an earlier build linger in pkg/, so only the manifest tells which kind this is.
  if (!manifest.files.includes("draw_poker_bg.js")) {
    const glue = await import(inPackage("draw_poker.js"));
    await glue.default({ module_or_path: wasm });
    return glue;
  }

  // With no flags the entry file is meant for a bundler, so do here what a bundler would.
  const glue = await import(inPackage("draw_poker_bg.js"));
  const { instance } = await WebAssembly.instantiate(wasm, { "./draw_poker_bg.js": glue });
  glue.__wbg_set_wasm(instance.exports);
  /** @type {(() => void) | undefined} */ (instance.exports.__wbindgen_start)?.();
  return glue;
}

/** @type {Engine} There once `engineReady` has resolved. */
export let engine;

/** Not a top-level await: in WebKit, two imports that wait on the same one can both fail. */
export const engineReady = load().then((loaded) => {
  engine = loaded;
});
