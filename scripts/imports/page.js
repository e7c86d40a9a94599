// The order of the page's folders.

import path from "node:path";
import { build } from "esbuild";
import { filesIn, orderFaults } from "./layers.js";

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
  ["main.js"],
  ["boot.js"],
];

/** @param {string} project */
export async function pageFaults(project) {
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
