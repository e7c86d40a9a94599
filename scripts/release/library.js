// The npm package's module. Its wasm is inside it, so it needs no set-up in Node, a bundler or a page.

import { readFileSync } from "node:fs";
import { root } from "../lib/project.js";
import { bundle } from "./bundle.js";
import { trimmed } from "./trim.js";
import { cloudflareWorker } from "./worker.js";

const EXPORTS =
  "new_game, toggle, draw, hand_json, Game, rank_hand, hold_odds, analyze_paytable, plan_trip, Janken, Table, play_match, read_hands";
const TYPES =
  "Bot, Cards, CardView, Category, Computer, GameOptions, HandOutcome, Histories, HoldOdds, JankenRound, Machine, MachineOptions, MachineRow, MatchOptions, MatchResult, Opponent, PayTableAnalysis, PayTableOptions, RankedHand, Rules, Sign, Skipped, TableAction, TableOptions, TableVariant, TableView, TripOdds, TripOptions, Variant, View";

/** @param {import("./bundle.js").Module} module */
export async function library(module) {
  const glue = JSON.stringify(module.glue);
  // Chrome compiles no more than 8 MB at once, and a free Worker may be 3 MB once it is gzipped.
  const api = trimmed(module.wasm, (name) => !name.includes("internal"));
  const rooms = trimmed(module.wasm, (name) => name.includes("internalroom"));
  const contents = `import { initSync } from ${glue};
    export { ${EXPORTS} } from ${glue};
    const wasm = "${api.toString("base64")}";
    initSync({ module: Uint8Array.from(atob(wasm), (character) => character.charCodeAt(0)) });`;
  // Not minified: Node prints the line that an uncaught error came from, however long it is.
  const [script] = await bundle({ stdin: { contents, resolveDir: root }, minify: false });
  // The declarations for loading the module would drag in the DOM's types.
  const [generated] = readFileSync(module.glue.replace(/js$/, "d.ts"), "utf8").split(
    "export type InitInput",
  );
  return new Map(
    /** @type {[string, string | Uint8Array][]} */ ([
      ["draw-poker.js", script.text],
      [
        "draw-poker.d.ts",
        `export { ${EXPORTS} } from "./generated.js";\nexport type { ${TYPES} } from "./generated.js";\n`,
      ],
      ["generated.d.ts", `/// <reference lib="esnext.disposable" />\n${generated}`],
      // The server needs an export that the package's own module keeps to itself.
      ["server/draw_poker.js", readFileSync(module.glue)],
      ["server/draw_poker_bg.wasm", rooms],
      ["server/worker.js", await cloudflareWorker(module)],
    ]),
  );
}
