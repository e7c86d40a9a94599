import assert from "node:assert/strict";
import { test } from "node:test";
import { messageMeter } from "../../server/limits.js";

/** What one connection is told, when each message comes after its gap in milliseconds. */
function verdicts(t, gaps) {
  let now = 0;
  t.mock.method(Date, "now", () => now);
  const meter = messageMeter();
  const told = gaps.map((gap) => {
    now += gap;
    return meter();
  });
  return [...new Set(told)];
}

test("twenty messages a second are all taken", (t) => {
  assert.deepEqual(verdicts(t, Array(1_000).fill(50)), ["take"]);
});

for (const gap of [0, 1, 20]) {
  test(`a flood with ${gap} ms between its messages is refused, and then cut off`, (t) => {
    assert.deepEqual(verdicts(t, Array(2_000).fill(gap)), ["take", "refuse", "cut-off"]);
  });
}

test("bursts that are far apart are refused, but do not add up to a flood", (t) => {
  const burst = [10_000, ...Array(150).fill(0)];
  assert.deepEqual(verdicts(t, Array(10).fill(burst).flat()), ["take", "refuse"]);
});
