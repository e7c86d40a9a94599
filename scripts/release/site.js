// The static site. All but three files sit in a folder named for their contents.

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import path from "node:path";
import { root } from "../lib/project.js";
import { bundle, hashOf, pageWith, styles, WORKERS } from "./bundle.js";
import { strategies } from "./strategies.js";

/** @import { Module } from "./bundle.js" */

/** @type {(module: Module, file: string) => string} */
const fetchedEngine = ({ glue }, file) => `import * as engine from ${JSON.stringify(glue)};
  export { engine };
  export const engineReady = fetch(new URL("${file}", import.meta.url))
    .then((response) => response.arrayBuffer())
    .then((module_or_path) => engine.default({ module_or_path }));`;

const LATER_STYLES = `export const addressOf = (sheet) =>
  /^www.play.[a-z]+.css$/.test(sheet) ? undefined : new URL("screens.css", import.meta.url).href;`;

/**
 * @param {{ play: Module, full: Module }} modules
 * @returns {Promise<Map<string, string | Uint8Array>>} The files, by path.
 */
export async function site({ play, full }) {
  const read = (/** @type {string} */ file) => readFileSync(path.resolve(root, file));
  const scripts = await bundle(
    {
      entryPoints: ["www/main.js", ...Object.values(WORKERS)],
      entryNames: "[name]",
      splitting: true,
      outdir: ".",
    },
    {
      "www/shell/style-address.js": LATER_STYLES,
      "www/engine.js": fetchedEngine(play, "play.wasm"),
      "www/full-engine.js": fetchedEngine(full, "full.wasm"),
    },
  );
  const [boot] = await bundle({ entryPoints: ["www/boot.js"], bundle: false, format: undefined });
  const [firstStyles, laterStyles] = await styles();
  /** @type {[string, string | Uint8Array][]} */
  const assets = [
    ["boot.js", boot.contents],
    ["style.css", firstStyles],
    ["screens.css", laterStyles],
    ["play.wasm", read(play.wasm)],
    ["full.wasm", read(full.wasm)],
    ["icon.svg", read("www/icon.svg")],
    ["icon-192.png", read("www/icon-192.png")],
    ["icon.png", read("www/icon.png")],
  ];
  for (const [name, file] of strategies()) assets.push([`${name}.strategy`, file]);
  for (const script of scripts) assets.push([path.basename(script.path), script.contents]);

  const [{ text: addSlash }] = await bundle({
    entryPoints: ["scripts/release/add-slash.js"],
    format: "iife",
  });

  const hash = createHash("sha256").update(read("index.html")).update(addSlash);
  for (const [, contents] of assets) hash.update(contents);
  const name = `v-${hash.digest("hex").slice(0, 12)}`;

  const files = new Map(assets.map(([file, contents]) => [`${name}/${file}`, contents]));
  files.set("manifest.webmanifest", JSON.stringify(manifest(name)));
  const [worker] = await bundle({
    entryPoints: ["scripts/release/service-worker.js"],
    format: "iife",
  });
  const release = JSON.stringify({ name, files: ["index.html", ...files.keys()] });
  files.set("sw.js", worker.text.replace('"RELEASE"', JSON.stringify(release)));
  return files.set(
    "index.html",
    pageWith(
      [
        `<script>${addSlash}</script>`,
        `<link rel="icon" href="${name}/icon.svg" type="image/svg+xml">`,
        `<link rel="apple-touch-icon" href="${name}/icon.png">`,
        '<link rel="manifest" href="manifest.webmanifest">',
        `<link rel="stylesheet" href="${name}/style.css">`,
        `<link rel="preload" href="${name}/play.wasm" as="fetch" crossorigin>`,
        `<link rel="modulepreload" href="${name}/main.js">`,
        `<script src="${name}/boot.js" defer></script>`,
      ],
      (policy) => policy.replace("script-src", `script-src ${hashOf(addSlash)}`),
    ),
  );
}

/** @param {string} folder */
function manifest(folder) {
  return {
    name: "Draw Poker",
    start_url: ".",
    display: "standalone",
    background_color: "#0a2b21",
    theme_color: "#0d3b2e",
    icons: [
      { src: `${folder}/icon.svg`, sizes: "any", type: "image/svg+xml" },
      { src: `${folder}/icon-192.png`, sizes: "192x192", type: "image/png" },
      { src: `${folder}/icon.png`, sizes: "512x512", type: "image/png", purpose: "any maskable" },
    ],
  };
}
