// The order of the crate's folders.

import { readFileSync } from "node:fs";
import path from "node:path";
import { filesIn, orderFaults } from "./layers.js";
import { pathsIn } from "./rust-paths.js";

const GAMES = ["play", "trainer", "table", "janken", "shuffle_lab"];
const LAYERS = [["error"], ["support"], ["cards"], ["rank"], ["odds"], GAMES, ["app"], ["wasm"]];
const BROWSER_CRATES = ["wasm_bindgen", "serde_wasm_bindgen", "js_sys", "web_sys"];

/** @param {string} project */
export function crateFaults(project) {
  const folder = path.join(project, "src");
  const read = (/** @type {string} */ file) => readFileSync(path.join(folder, file), "utf8");
  const homes = reExports(read("lib.rs"));

  return filesIn(folder, ".rs").flatMap((file) => {
    const module = file.replace(/(\/mod|^lib)?\.rs$/, "").split("/");
    const [own] = module;
    const paths = pathsIn(read(file), module);

    const browser = BROWSER_CRATES.filter((name) => paths.some(([first]) => first === name));
    const faults =
      own === "wasm" ? [] : browser.map((name) => `src/${file}: only wasm may use ${name}`);
    if (file === "lib.rs") return faults;

    const parts = paths
      .filter(([first, name]) => first === "crate" && name)
      .map(([, name]) => homes.get(name) ?? name)
      // An error carries the card that caused it.
      .filter((part) => !(own === "error" && part === "cards"));
    return [...faults, ...orderFaults(LAYERS, `src/${file}`, own, parts)];
  });
}

/**
 * The folder that each name in `crate::` comes from.
 * @param {string} source Of lib.rs.
 */
function reExports(source) {
  const statements = source.match(/^pub(\(crate\))? use [^;]+;/gm) ?? [];
  const paths = pathsIn(statements.join("\n"), []).filter((names) => names.length > 1);
  return new Map(paths.map((names) => [names.at(-1), names[names[0] === "crate" ? 1 : 0]]));
}
