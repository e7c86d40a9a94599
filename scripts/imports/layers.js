// The rule that both sides share.

import { readdirSync } from "node:fs";
import path from "node:path";

/**
 * What is wrong with a file and its imports. A part may import from itself and from lower layers.
 * @param {string[][]} layers The parts in each, lowest first.
 * @param {string} file
 * @param {string} own The part that the file is in.
 * @param {string[]} imported The parts that it imports from.
 */
export function orderFaults(layers, file, own, imported) {
  const layerOf = (/** @type {string} */ part) => layers.findIndex((all) => all.includes(part));
  if (layerOf(own) < 0) return [`${file}: ${own} has no place in the order of scripts/imports/`];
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
export function filesIn(folder, extension) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(extension))
    .map((file) => file.replaceAll(path.sep, "/"));
}
