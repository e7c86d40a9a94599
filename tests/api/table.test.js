import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { assertRefused, Table } from "./engine.js";

const strategy = readFileSync(new URL("../../www/table/heads-up.bin", import.meta.url));

const ROYAL = "As Ks Qs Js Ts";
const names = (options) => new Table(options).view().seats.map((seat) => seat.name);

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

test("hands play to their end at every size and limit, and are written as PHH", () => {
  const sizes = (limit) => [1, 2, 3, 4, 5].map((opponents) => ({ opponents, limit }));
  for (const { opponents, limit } of ["fixed", "none"].flatMap(sizes)) {
    const table = new Table({ opponents, limit, seed: "secret", strategy });
    assertRefused(() => table.history(), "wrong-phase");
    for (let hand = 1; hand <= 20; hand++) {
      const view = callDown(table);
      assert.deepEqual([view.hand, view.seats.length], [hand, opponents + 1]);
      assert.deepEqual(JSON.parse(JSON.stringify(view)), view);
      const [, variant] = /^variant = "(\w+)".*players = \[.*finishing_/s.exec(table.history());
      assert.equal(variant, { fixed: "F5CD", none: "N5CD" }[limit]);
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

test("the seats have their names and usual stacks", () => {
  assert.equal(names({ opponents: 5 }).join(), "you,steady,bold,careful,curious,tricky");
  assert.equal(names({ level: "expert" })[1], "solver");
  for (const other of [{ limit: "none" }, { tournament: true }, { opponents: 2 }]) {
    assert.equal(names({ ...other, strategy })[1], "steady");
  }
  const stack = (options) => new Table(options).view().seats[0].stack;
  assert.deepEqual([{}, { limit: "none" }, { tournament: true }].map(stack), [99, 199, 1490]);
});

test("an amount is a whole number from raise_to to raise_max, and the least if absent", () => {
  const table = new Table({ limit: "none", stacks: [50, 80] });
  const before = table.view();
  assert.deepEqual([before.raise_to, before.raise_max], [4, 50]);
  for (const to of [3, 51, 4.5, -4, "10", Number.NaN, 2 ** 32 + 10]) {
    assertRefused(() => table.act({ type: "raise", to }), "illegal-action");
  }
  assert.deepEqual(table.view(), before);
  assert.equal(table.act({ type: "raise", to: 17 }).actions[0].amount, 17);
  assert.equal(new Table({ limit: "none" }).act({ type: "raise" }).actions[0].amount, 4);
});

test("topping up is shown, and is no win", () => {
  const table = new Table({ stacks: [41, 100] });
  assert.equal(table.act({ type: "fold" }).raise_max, 0);
  const [{ bought }] = table.act({ type: "next-hand", top_up: true }).seats;
  assert.equal(bought, 60);
  const [{ stack, net }] = callDown(table).seats;
  assert.equal(net, stack - 41 - 60);
});

test("once the player is out of a tournament, every place is given and nothing is legal", () => {
  const hands = ["2c 3d 4h 5s 7c", null, ROYAL];
  const table = new Table({
    opponents: 2,
    tournament: true,
    stacks: [5, 900, 900],
    hands,
    seed: "out",
  });
  assert.ok(table.view().seats.every((seat) => seat.place === null));
  table.act({ type: "call" });
  const { legal, seats } = table.act({ type: "draw" });
  assert.deepEqual([legal, seats[0].place], [[], 3]);
  assert.deepEqual(seats.map((seat) => seat.place).sort(), [1, 2, 3]);
  assertRefused(() => table.act({ type: "next-hand" }), "illegal-action", /over/);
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
    [{ type: "raise", to: 5 }, "illegal-action"],
    [{ type: "call", to: 2 }, "bad-option"],
    [{ type: "call", top_up: true }, "bad-option"],
    ["call", "bad-option"],
    [{}, "bad-option"],
  ]) {
    assertRefused(() => table.act(action), code);
  }
  assert.deepEqual(table.view(), before);
});

test("bad options are refused", () => {
  for (const opponents of [0, 6, 1.5, "2"]) {
    assertRefused(() => new Table({ opponents }), "bad-option", /1 to 5/);
  }
  for (const [options, code, message] of [
    [{ limit: "pot" }, "bad-option", /limit/],
    [{ level: 1 }, "bad-option", /level/],
    [{ tournament: "yes" }, "bad-option", /tournament/],
    [{ stacks: [100] }, "bad-option", /stacks/],
    [{ stacks: [100, 0] }, "bad-option", /stack/],
    [{ stacks: [100, 1_000_001] }, "bad-option", /stack/],
    [{ stacks: [100, 1.5] }, "bad-option", /stack/],
    [{ hands: [null, null, null] }, "bad-option", /hands/],
    [{ hands: ["As Ks"] }, "card-count"],
    [{ hands: ["Jk Ks Qs Js Ts"] }, "bad-card"],
    [{ hands: [ROYAL, ROYAL] }, "duplicate-card"],
  ]) {
    assertRefused(() => new Table(options), code, message);
  }
  for (const file of [strategy.subarray(0, 999), "heads-up.bin", []]) {
    assertRefused(() => new Table({ strategy: file }), "bad-option", /strategy/);
  }
});
