// The check of the import order, on small projects that keep it and break it.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/project.js";

const ORDERLY = {
  "src/lib.rs": "pub use cards::{Card, Hand};\npub use error::Error;\npub use play::Game;",
  "src/error.rs": "use crate::Card;",
  "src/cards/mod.rs": "use crate::Error; mod tests { use super::*; }",
  "src/rank/rules.rs": `/// See [crate::Game].\nconst QUOTE: char = '"'; const S: &str = "js_sys";`,
  "src/play/mod.rs": "#[derive(tsify::Tsify)] pub(crate) struct Game(crate::Hand);",
  "src/app/play.rs": "use crate::{Game, odds::{self, Holds as H}}; use super::table;",
  "src/wasm/mod.rs": "use wasm_bindgen::prelude::*; use crate::app;",
  "www/ui/dom.js": "// import '../shell/store.js';",
  "www/shell/store.js": "import '../ui/dom.js';",
  "www/play/screen.js": "import '../shell/store.js'; export const name = 1;",
  "www/main.js": "import('./play/screen.js');",
};

function check(changes) {
  const project = mkdtempSync(path.join(tmpdir(), "draw-poker-"));
  for (const [file, source] of Object.entries({ ...ORDERLY, ...changes })) {
    mkdirSync(path.dirname(path.join(project, file)), { recursive: true });
    writeFileSync(path.join(project, file), source);
  }
  const script = path.join(root, "scripts/import-order.js");
  const { status, stderr } = spawnSync(process.execPath, [script, project], { encoding: "utf8" });
  rmSync(project, { recursive: true });
  return { status, faults: stderr.split("\n").filter((line) => /^(src|www)\//.test(line)) };
}

test("an orderly project passes", () => {
  assert.deepEqual(check({}), { status: 0, faults: [] });
});

test("each way of breaking the order is named", () => {
  const cases = [
    ["src/cards/a.rs", "use crate::rank::Rules;", "cards may not import rank"],
    ["src/cards/b.rs", "use crate::{\n  Card,\n  odds::{a, b},\n};", "cards may not import odds"],
    ["src/cards/c.rs", "fn f() { crate::Game::new(); }", "cards may not import play"],
    ["src/cards/d.rs", "mod m { fn f() {} } use super::super::app;", "cards may not import app"],
    ["src/cards/e.rs", "use crate::*;", "cards may not import *"],
    ["src/table/mod.rs", "use super::play::Game;", "table may not import play"],
    [
      "src/support/a.rs",
      "macro_rules! m { () => { $crate::Card } }",
      "support may not import cards",
    ],
    ["src/error.rs", "use crate::Game;", "error may not import play"],
    ["src/app/a.rs", "use ::js_sys::JSON;", "only wasm may use js_sys"],
    ["src/app/b.rs", "#[wasm_bindgen] struct S;", "only wasm may use wasm_bindgen"],
    ["src/stray.rs", "", "stray has no place in the order of scripts/imports/"],
    ["www/ui/a.js", "import '../shell/store.js';", "ui may not import shell"],
    ["www/ui/b.js", "import('../play/screen.js');", "ui may not import play"],
    ["www/table/a.js", "export { name } from '../play/screen.js';", "table may not import play"],
    ["www/shell/router.js", "import('../play/screen.js');", "shell may not import play"],
    ["www/deck/a.js", "import './b.js';", "it is in a circle of imports"],
    ["www/deck/b.js", "import('./a.js');", "it is in a circle of imports"],
    ["www/stray/a.js", "", "stray has no place in the order of scripts/imports/"],
  ];
  const { status, faults } = check(Object.fromEntries(cases));
  assert.deepEqual(faults.sort(), cases.map(([file, , fault]) => `${file}: ${fault}`).sort());
  assert.equal(status, 1);
});
