// The npm package's module. Its wasm is inside it, so it needs no set-up in Node, a bundler or a page.

import { readFileSync } from "node:fs";
import { root } from "../lib/run.js";
import { bundle, embeddedEngine, literal } from "./bundle.js";

const EXPORTS =
  "new_game, toggle, draw, hand_json, Game, rank_hand, hold_odds, analyze_paytable, Janken, Table";
const TYPES =
  "Cards, CardView, Category, GameOptions, HoldOdds, JankenRound, Opponent, PayTableAnalysis, PayTableOptions, RankedHand, Rules, Sign, TableAction, TableOptions, TableView, Variant, View";

/** @param {import("./bundle.js").Module} module */
export async function library(module) {
  const contents = `import "./www/engine.js"; export { ${EXPORTS} } from ${JSON.stringify(module.glue)};`;
  const [script] = await bundle(
    { stdin: { contents, resolveDir: root }, keepNames: true },
    { "www/engine.js": embeddedEngine(module, literal(module.wasm)) },
  );
  // The declarations for loading the module would drag in the DOM's types.
  const [generated] = readFileSync(module.glue.replace(/js$/, "d.ts"), "utf8").split(
    "export type InitInput",
  );
  return new Map([
    ["draw-poker.js", script.text],
    [
      "draw-poker.d.ts",
      `export { ${EXPORTS} } from "./generated.js";\nexport type { ${TYPES} } from "./generated.js";\n`,
    ],
    ["generated.d.ts", `/// <reference lib="esnext.disposable" />\n${generated}`],
  ]);
}
