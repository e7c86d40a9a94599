// The whole game as one HTML file, which needs no server.

import path from "node:path";
import { root } from "../lib/project.js";
import { bundle, embeddedEngine, hashOf, literal, pageWith, styles, WORKERS } from "./bundle.js";
import { strategies } from "./strategies.js";

/** @import { Module } from "./bundle.js" */

/**
 * A page from file:// can start only a classic worker, from a blob. It borrows the page's wasm.
 * @type {(module: Module, script: string) => Promise<string>}
 */
async function starterOf(module, script) {
  const [worker] = await bundle(
    { entryPoints: [script], format: "iife" },
    { "www/engine.js": embeddedEngine(module, "WASM") },
  );
  return `import { WASM } from ${JSON.stringify(path.join(root, "www", "engine.js"))};
    const source = ['const WASM = "', WASM, '";', ${JSON.stringify(worker.text)}];
    const url = URL.createObjectURL(new Blob(source, { type: "text/javascript" }));
    export const startWorker = () => new Worker(url);`;
}

function embeddedStrategies() {
  const files = strategies().map(([name, file]) => [name, file.toString("base64")]);
  return `const files = ${JSON.stringify(Object.fromEntries(files))};
    export const strategyFile = async (name) =>
      new Blob([Uint8Array.from(atob(files[name]), (c) => c.charCodeAt(0))]);`;
}

/** @param {Module} module */
export async function oneFile(module) {
  /** @type {Record<string, string>} */
  const starters = {};
  for (const [starter, script] of Object.entries(WORKERS)) {
    starters[starter] = await starterOf(module, script);
  }
  const [{ text: script }] = await bundle(
    { entryPoints: ["www/boot.js"] },
    {
      "www/shell/style-address.js": "export function addressOf() {}",
      "www/engine.js": `export const WASM = ${literal(module.wasm)};${embeddedEngine(module, "WASM")}`,
      "www/table/strategy-files.js": embeddedStrategies(),
      ...starters,
    },
  );
  const style = (await styles()).join("");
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
