// Checks that the page's imports run one way. Cargo does the same for the crates.

import { readdirSync } from "node:fs";
import path from "node:path";
import { build } from "esbuild";
import { fail, root } from "./lib/project.js";

const SCREENS = ["saves", "play", "trainer", "table", "deck", "janken"];
const LAYERS = [
  ["engine.js"],
  ["full-engine.js"],
  ["ui"],
  ["cards"],
  ["odds"],
  ["languages"],
  ["shell"],
  SCREENS,
  ["learn"],
  ["main.js"],
  ["boot.js"],
];

/** @param {string} project */
async function pageFaults(project) {
  const graph = await importsByFile(path.resolve(project, "www"));
  const partOf = (/** @type {string} */ file) => file.split("/")[0];
  return [...graph].flatMap(([file, imported]) => [
    ...orderFaults(LAYERS, `www/${file}`, partOf(file), imported.map(partOf)),
    ...(reachedFrom(file, graph).has(file) ? [`www/${file}: it is in a circle of imports`] : []),
  ]);
}

/** @param {string} folder */
async function importsByFile(folder) {
  const { metafile } = await build({
    absWorkingDir: folder,
    entryPoints: filesIn(folder, ".js").map((file) => `./${file}`),
    external: ["../pkg/*"],
    bundle: true,
    format: "esm",
    splitting: true,
    metafile: true,
    outdir: "unused",
    write: false,
  });
  /** @type {Map<string, string[]>} */
  const graph = new Map();
  for (const [file, { imports }] of Object.entries(metafile.inputs)) {
    const own = imports.filter(({ external }) => !external).map((found) => found.path);
    graph.set(file, own);
  }
  return graph;
}

/**
 * @param {string} file
 * @param {Map<string, string[]>} graph
 */
function reachedFrom(file, graph) {
  const reached = new Set(graph.get(file));
  // A loop over a Set also visits what is added on the way.
  for (const next of reached) for (const further of graph.get(next) ?? []) reached.add(further);
  return reached;
}

/**
 * What is wrong with a file and its imports. A part may import from itself and from lower layers.
 * @param {string[][]} layers The parts in each, lowest first.
 * @param {string} file
 * @param {string} own The part that the file is in.
 * @param {string[]} imported The parts that it imports from.
 */
function orderFaults(layers, file, own, imported) {
  const layerOf = (/** @type {string} */ part) => layers.findIndex((all) => all.includes(part));
  if (layerOf(own) < 0)
    return [`${file}: ${own} has no place in the order of scripts/import-order.js`];
  const below = layers.slice(0, layerOf(own)).flat();
  return [...new Set(imported)]
    .filter((part) => part !== own && !below.includes(part))
    .map((part) => `${file}: ${own} may not import ${part}`);
}

/**
 * The paths within a folder, with forward slashes.
 * @param {string} folder
 * @param {string} extension
 */
function filesIn(folder, extension) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension))
    .map((file) => file.replaceAll(path.sep, "/"));
}

const faults = await pageFaults(process.argv[2] ?? root);
if (faults.length > 0) fail(`${faults.join("\n")}\n\nThe order is in docs/architecture.md.`);
