// The whole game as one HTML file, which needs no server.

import {
  allStyles,
  bundle,
  embeddedEngine,
  hashOf,
  literal,
  NO_STYLE_LOADING,
  pageWith,
} from "./bundle.js";

/** @param {import("./bundle.js").Module} module */
export async function oneFile(module) {
  // A page from file:// can start only a classic worker, from a blob. It borrows the page's wasm.
  const [worker] = await bundle(
    { entryPoints: ["www/trainer/strategy-worker.js"], format: "iife" },
    { "www/engine.js": embeddedEngine(module, "WASM") },
  );
  const [{ text: script }] = await bundle(
    { entryPoints: ["www/boot.js"] },
    {
      ...NO_STYLE_LOADING,
      "www/engine.js": `export const WASM = ${literal(module.wasm)};${embeddedEngine(module, "WASM")}`,
      "www/trainer/start-worker.js": `import { WASM } from "../engine.js";
        const source = ['const WASM = "', WASM, '";', ${JSON.stringify(worker.text)}];
        const url = URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
        export const startWorker = () => new Worker(url);`,
    },
  );
  const style = await allStyles();
  return pageWith(
    [
      `<link rel="icon" href="data:image/svg+xml;base64,${JSON.parse(literal("www/icon.svg"))}">`,
      `<style>${style}</style>`,
      `<script type="module">${script}</script>`,
    ],
    () =>
      `default-src 'none'; script-src ${hashOf(script)} 'wasm-unsafe-eval'; style-src ${hashOf(style)}; img-src data:; worker-src blob:; base-uri 'none'; form-action 'none'`,
  );
}
