// npm test: every check, quickest to fail first.

import { readdirSync } from "node:fs";
import { ensureChromium } from "./lib/browser.js";
import { root, run, runTool, say } from "./lib/run.js";
import { buildWasm, ensureLinters, ensureNodeModules } from "./lib/toolchain.js";

ensureNodeModules();
await ensureChromium();
buildWasm();
ensureLinters();

say("Formatting, lints and types");
run("cargo", "fmt", "--check");
runTool("biome", "ci", "--error-on-warnings");
runTool("tsc", "--project", "jsconfig.json");
for (const target of [[], ["--target", "wasm32-unknown-unknown"]]) {
  run("cargo", "clippy", "--locked", "--all-targets", ...target, "--", "--deny", "warnings");
}

say("Rust tests");
run("cargo", "test", "--locked");

run(process.execPath, "scripts/dist.js");
run(process.execPath, "scripts/size.js");

say("JavaScript API tests");
const apiTests = readdirSync(`${root}/tests/api`).filter((name) => name.endsWith(".test.js"));
run(process.execPath, "--test", ...apiTests.map((name) => `tests/api/${name}`));

say("Browser tests");
runTool("playwright", "test");
