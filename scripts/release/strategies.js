// The strategies that the site's engine does not have built in.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { root } from "../lib/project.js";

const FOLDER = path.join(root, "crates", "opponents", "strategies");
const BUILT_IN = "fixed-limit";

/**
 * By name, and gzipped here, since hosts do not compress files of a type that they do not know.
 * @returns {[string, Buffer][]}
 */
export function strategies() {
  const names = readdirSync(FOLDER).map((file) => path.basename(file, ".bin"));
  const zipped = (/** @type {string} */ name) =>
    gzipSync(readFileSync(path.join(FOLDER, `${name}.bin`)), { level: 9 });
  return names.filter((name) => name !== BUILT_IN).map((name) => [name, zipped(name)]);
}
