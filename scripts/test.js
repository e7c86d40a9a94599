// npm test: every check.

import { ensureChromium } from "./lib/browser.js";
import { checkStyle, checkTypes, clippy, lintWorkspace, nodeTests } from "./lib/checks.js";
import { ensureNodeModules, ensureWorkerd } from "./lib/packages.js";
import { say } from "./lib/project.js";
import { run, runMeanwhile, runTool } from "./lib/run.js";
import { ensureLinters, ensureWasmPack } from "./lib/toolchain.js";
import { ensureTarget, ensureWasmBindgen, targetFolder } from "./lib/wasm.js";

ensureNodeModules();
ensureWorkerd();
await ensureChromium();
await ensureTarget();
await ensureWasmPack();
// The tests run wasm-pack, which would compile its own if this one were not on PATH.
await ensureWasmBindgen();
ensureLinters();

// The wasm builds use one core for most of their time, so the lints and Rust tests take the other.
const finishBuild = runMeanwhile(process.execPath, "scripts/build.js");

say("Formatting and lints");
checkStyle();
lintWorkspace();
clippy("--manifest-path", "fuzz/Cargo.toml", "--target-dir", targetFolder());

// It has no tests, and its dependencies are slow to optimise.
const workspace = ["--workspace", "--exclude", "draw-poker-bindgen"];
const finishRustTests = runMeanwhile("cargo", "test", "--locked", ...workspace);
say("Building the game");
await finishBuild();
checkTypes();
run(process.execPath, "scripts/dist.js");
say("Rust tests (a minute or two)");
await finishRustTests();

say("Download sizes");
run(process.execPath, "scripts/size.js");

const finishNodeTests = runMeanwhile(
  process.execPath,
  "--test",
  "--test-reporter=spec",
  ...nodeTests("tests/api", "tests/scripts", "tests/server"),
);

say("Browser tests");
runTool("playwright", "test");

say("Tests of the JavaScript API, the scripts and the server");
await finishNodeTests();
