// What `npm start` prints.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const STEP = new URL("../../scripts/lib/step.js", import.meta.url);
const log = () => readFileSync(new URL("../../build.log", import.meta.url), "utf8");

/** Runs a step whose tool prints "2 warnings", draws Cargo's bar, and ends with a status. */
function runStep(status) {
  const tool = `console.error(1 + 1, "warnings\\n  Build" + "ing [=> ] 3/9: a\\r"); process.exit(${status})`;
  const program = `import { step } from "${STEP}";
    await step("Compiling", process.execPath, "--eval", ${JSON.stringify(tool)});`;
  return spawnSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });
}

test("a step that works keeps its tool's output in the log", () => {
  const { status, stdout, stderr } = runStep(0);
  assert.match(stdout + stderr, /^Compiling\.\.\.\nCompiling: done in \d+ s\n$/);
  assert.equal(status, 0);
  assert.match(log(), /2 warnings/);
  assert.doesNotMatch(log(), /Building/);
});

test("a step that fails shows the output, and where the log is", () => {
  const { status, stderr } = runStep(3);
  assert.match(stderr, /2 warnings.*Compiling failed.*build\.log/s);
  assert.equal(status, 1);
});
