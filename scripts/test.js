// npm test: every check.

import { readdirSync } from "node:fs";
import { ensureChromium } from "./lib/browser.js";
import { root, run, runMeanwhile, runTool, say, targetFolder } from "./lib/run.js";
import { buildWasm, ensureBuildTools, ensureLinters, ensureNodeModules } from "./lib/toolchain.js";

ensureNodeModules();
await ensureChromium();
ensureBuildTools();
ensureLinters();

say("Formatting and lints");
runTool("biome", "ci", "--error-on-warnings");
for (const crate of [[], ["--manifest-path", "fuzz/Cargo.toml"]]) {
  run("cargo", "fmt", "--check", ...crate);
}
for (const target of [[], ["--target", "wasm32-unknown-unknown"]]) {
  run("cargo", "clippy", "--locked", "--all-targets", ...target, "--", "--deny", "warnings");
}
const fuzzTargets = ["--manifest-path", "fuzz/Cargo.toml", "--target-dir", targetFolder()];
run("cargo", "clippy", ...fuzzTargets, "--", "--deny", "warnings");

// The wasm builds use one core for most of their time.
const finishRustTests = runMeanwhile("cargo", "test", "--locked");
buildWasm();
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
