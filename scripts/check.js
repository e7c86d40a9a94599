// npm run check: the lints, the types and the quick tests, for use between edits.

import { checkStyle, checkTypes, lintWorkspace, nodeTests } from "./lib/checks.js";
import { ensureNodeModules, ensureWorkerd } from "./lib/packages.js";
import { say } from "./lib/project.js";
import { run, runMeanwhile } from "./lib/run.js";
import { ensureLinters } from "./lib/toolchain.js";
import { buildWasm, ensureTarget } from "./lib/wasm.js";

/** It tests what `npm run dist` builds. */
const NEEDS_A_RELEASE = "tests/api/package.test.js";

ensureNodeModules();
ensureWorkerd();
await ensureTarget();
ensureLinters();

say("Formatting and lints");
checkStyle();
lintWorkspace();

say("Types");
await buildWasm("test");
const quickRustTests = [
  "test",
  "--locked",
  "--test",
  "engine",
  "--",
  "--quiet",
  "--skip",
  "::slow_",
];
const finishRustTests = runMeanwhile("cargo", ...quickRustTests);
checkTypes();

say("Tests of the JavaScript API and the scripts");
const apiTests = nodeTests("tests/api", "tests/scripts").filter((file) => file !== NEEDS_A_RELEASE);
run(process.execPath, "--test", "--test-reporter=dot", ...apiTests);

say("Quick Rust tests");
await finishRustTests();
