// Loads the strategies that a kind of game needs, the first time that it is played.

import { engine } from "../full-engine.js";
import { strategyFile } from "./strategy-files.js";

/** @type {Map<string, Uint8Array>} Those loaded so far, by name. The coach's worker needs them too. */
export const loaded = new Map();

/** @param {string} name */
export async function loadStrategy(name) {
  if (engine.InternalTable.has_strategy(name)) return;
  const unzipped = (await strategyFile(name)).stream().pipeThrough(new DecompressionStream("gzip"));
  const bytes = new Uint8Array(await new Response(unzipped).arrayBuffer());
  engine.InternalTable.load_strategy(name, bytes);
  loaded.set(name, bytes);
}

/** @param {import("../../pkg/draw_poker.js").Kind} kind */
export const loadStrategies = (kind) =>
  Promise.all(engine.InternalTable.missing_strategies(kind).map(loadStrategy));
