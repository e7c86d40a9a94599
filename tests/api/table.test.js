import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertRefused, Table } from "./engine.js";

const strategy = readFileSync(new URL("../../www/table/heads-up.bin", import.meta.url));

function callDown(table) {
  let view = table.view();
  while (!view.legal.includes("next-hand")) {
    const shown = JSON.stringify(view).match(/"[2-9TJQKA][shdc]"/g);
    assert.equal(new Set(shown).size, 5, "only the player's own cards are in a view");
    assert.doesNotMatch(JSON.stringify(view), /secret/);
    const type = view.legal.find((open) => ["check", "call", "draw"].includes(open));
    view = table.act(type === "draw" ? { type, discard: [0, 1] } : { type });
  }
  return view;
}

test("hands play to their end at every size, and are written as PHH", () => {
  for (const opponents of [1, 2, 3, 4]) {
    const table = new Table({ opponents, seed: "secret", strategy });
    assertRefused(() => table.history(), "wrong-phase");
    for (let hand = 1; hand <= 20; hand++) {
      const view = callDown(table);
      assert.deepEqual([view.hand, view.seats.length], [hand, opponents + 1]);
      assert.deepEqual(JSON.parse(JSON.stringify(view)), view);
      assert.match(table.history(), /^variant = "F5CD".*finishing_stacks = \[/s);
      table.act({ type: "next-hand" });
    }
  }
});

test("a seed repeats a table, and the strategy file decides who the lone opponent is", () => {
  const [first, second] = [0, 1].map(() => callDown(new Table({ seed: "again", strategy })));
  assert.deepEqual(first, second);
  assert.equal(first.seats[1].name, "solver");
  assert.equal(new Table().view().seats[1].name, "steady");
  assert.ok(gzipSync(strategy).length <= 60_000);
});

test("a refused action changes nothing", () => {
  const table = new Table();
  const before = table.view();
  assert.deepEqual(before.legal, ["fold", "call", "raise"]);
  for (const [action, code] of [
    [{ type: "check" }, "illegal-action"],
    [{ type: "draw", discard: [] }, "illegal-action"],
    [{ type: "next-hand" }, "illegal-action"],
    [{ type: "shove" }, "illegal-action"],
    [{ type: "draw", discard: [5] }, "bad-index"],
    [{ type: "draw", discard: [1, 1] }, "bad-index"],
    [{ type: "call", discard: [1] }, "bad-option"],
    [{ type: "raise", amount: 9 }, "bad-option"],
    ["call", "bad-option"],
    [{}, "bad-option"],
  ]) {
    assertRefused(() => table.act(action), code);
  }
  assert.deepEqual(table.view(), before);
});

test("bad options are refused", () => {
  for (const opponents of [0, 5, 1.5, "2"]) {
    assertRefused(() => new Table({ opponents }), "bad-option", /1 to 4/);
  }
  for (const file of [strategy.subarray(0, 999), "heads-up.bin", []]) {
    assertRefused(() => new Table({ strategy: file }), "bad-option", /strategy/);
  }
});
