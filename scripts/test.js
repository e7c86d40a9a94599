// npm test: every check.

import { readdirSync } from "node:fs";
import { ensureChromium } from "./lib/browser.js";
import { root, say } from "./lib/project.js";
import { run, runMeanwhile, runTool } from "./lib/run.js";
import { ensureLinters, ensureNodeModules, ensureWasmPack } from "./lib/toolchain.js";
import { buildWasm, ensureTarget, TARGET, targetFolder } from "./lib/wasm.js";

ensureNodeModules();
await ensureChromium();
await ensureTarget();
await ensureWasmPack();
ensureLinters();

say("Formatting and lints");
runTool("biome", "ci", "--error-on-warnings");
for (const crate of [["--all"], ["--manifest-path", "fuzz/Cargo.toml"]]) {
  run("cargo", "fmt", "--check", ...crate);
}
for (const target of [["--workspace"], ["--target", TARGET]]) {
  run("cargo", "clippy", "--locked", "--all-targets", ...target, "--", "--deny", "warnings");
}
const fuzzTargets = ["--manifest-path", "fuzz/Cargo.toml", "--target-dir", targetFolder()];
run("cargo", "clippy", ...fuzzTargets, "--", "--deny", "warnings");

// The wasm builds use one core for most of their time.
const finishRustTests = runMeanwhile("cargo", "test", "--locked");
await buildWasm();
runTool("tsc", "--project", "jsconfig.json");
run(process.execPath, "scripts/dist.js");
say("Rust tests (a minute or two)");
await finishRustTests();

say("Download sizes");
run(process.execPath, "scripts/size.js");

say("JavaScript API tests");
const apiTests = readdirSync(`${root}/tests/api`).filter((name) => name.endsWith(".test.js"));
run(
  process.execPath,
  "--test",
  "--test-reporter=spec",
  ...apiTests.map((name) => `tests/api/${name}`),
);

say("Browser tests");
runTool("playwright", "test");
