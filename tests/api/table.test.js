import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, Game, rank_hand, Table } from "./engine.js";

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
  for (const { opponents, limit } of ["fixed", "pot", "none"].flatMap(sizes)) {
    const table = new Table({ opponents, limit, seed: "secret" });
    assertRefused(() => table.history(), "wrong-phase");
    for (let hand = 1; hand <= 20; hand++) {
      const view = callDown(table);
      assert.deepEqual([view.hand, view.seats.length], [hand, opponents + 1]);
      assert.deepEqual(JSON.parse(JSON.stringify(view)), view);
      const [, variant] = /^variant = "(\w+)".*players = \[.*finishing_/s.exec(table.history());
      assert.equal(variant, { fixed: "F5CD", pot: "P5CD", none: "N5CD" }[limit]);
      table.act({ type: "next-hand" });
    }
  }
});

test("a seed repeats a table", () => {
  const [first, second] = [0, 1].map(() => callDown(new Table({ seed: "again", level: "expert" })));
  assert.deepEqual(first, second);
});

test("the seats have their names and usual stacks", () => {
  assert.equal(names({ opponents: 5 }).join(), "you,steady,bold,careful,curious,tricky");
  assert.equal(names({ level: "expert" })[1], "solver");
  assert.equal(
    names({ seats: ["bold", "expert", "person", "expert"] }).join(),
    "bold,solver,you,sage",
  );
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
    [{ limit: "spread" }, "bad-option", /limit/],
    [{ strategy: new Uint8Array(9) }, "bad-option", /one of variant, .*, not "strategy"/],
    [{ variant: "hold-em" }, "bad-option", /badugi/],
    [{ seats: ["person", "bold"], opponents: 1 }, "bad-option", /in place of opponents/],
    [{ seats: ["person", "bold"], level: "casual" }, "bad-option", /in place of level/],
    [{ seats: ["person", "blod"] }, "bad-option", /bold.*"blod"/],
    [{ seats: ["person", () => {}] }, "bad-option", /a seat/],
    [{ blinds: [2] }, "bad-option", /blinds/],
    [{ blinds: [0, 2] }, "bad-option", /blind/],
    [{ ante: -1 }, "bad-option", /ante/],
    [{ hands: ["As Ks Qs Js"] }, "card-count"],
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
});

test("an argument that a call does not take is refused", () => {
  const table = new Table();
  for (const call of [
    () => new Table({}, "expert"),
    () => table.view(0, 1),
    () => table.view("0"),
    () => table.act({ type: "raise" }, 6),
    () => table.advice({}, 0),
    () => table.history(1),
    () => table.save("file.json"),
    () => Table.restore(table.save(), {}),
    () => new Game().draw([0, 1]),
  ]) {
    assertRefused(call, "bad-option");
  }
});

test("people at one table take turns, and each is shown their own cards alone", () => {
  const table = new Table({ variant: "triple-draw", seats: ["person", "person"], ante: 1 });
  const phases = [];
  for (let seat = table.view().turn; seat !== null; seat = table.view().turn) {
    const { legal, seats, phase, draws_left } = table.view(seat);
    assert.deepEqual([seats[seat].cards.length, seats[1 - seat].cards], [5, null]);
    assert.deepEqual(table.view(1 - seat).legal, []);
    const type = legal.find((open) => ["check", "call", "draw"].includes(open));
    const after = table.act(
      type === "draw" ? { type, discard: [0, 1, 2].slice(0, draws_left) } : { type },
    );
    assert.deepEqual(after, table.view(seat));
    phases.push(phase);
  }
  const { actions, seats, variant, limit } = table.view();
  assert.deepEqual(
    actions.map((action) => action.phase),
    phases,
  );
  assert.deepEqual(
    [...new Set(phases)],
    ["first-round", "draw", "second-round", "third-round", "fourth-round"],
  );
  assert.deepEqual(
    [variant, limit, seats[0].draws, seats[0].drew],
    ["triple-draw", "fixed", [3, 2, 1], 1],
  );
  assert.match(table.history(), /"F2L3D".*antes = \[1, 1\].*\nhand = 1\n/s);
  assertRefused(() => new Table().view(1), "bad-option", /person/);
});

test("a saved table plays on as the first would have, and other text is refused", () => {
  const table = new Table({ opponents: 3, limit: "pot", big_blind_ante: 2 });
  const copy = Table.restore(table.save());
  assert.deepEqual(callDown(copy), callDown(table));
  for (const text of ["", "{}", table.save().slice(0, -9), table.view(), undefined]) {
    assertRefused(() => Table.restore(text), "bad-option", /saved table/);
  }
});

test("a hand is ranked as its game ranks it, with heights that compare", () => {
  const wheel = "As 2h 3d 4c 5s";
  const shown = ({ category, ranks, heights, scoring }) => [
    category,
    ranks,
    heights,
    scoring.length,
  ];
  assert.deepEqual(shown(rank_hand(wheel, { variant: "five-card-draw" })), [
    "straight",
    [5, 4, 3, 2, 1],
    [5, 4, 3, 2, 1],
    5,
  ]);
  assert.deepEqual(shown(rank_hand(wheel, { variant: "single-draw" })), [
    "high-card",
    [1, 5, 4, 3, 2],
    [14, 5, 4, 3, 2],
    5,
  ]);
  assert.deepEqual(shown(rank_hand("As 2h 3d 4d", { variant: "badugi" })), [
    "high-card",
    [3, 2, 1],
    [3, 2, 1],
    3,
  ]);
  assert.deepEqual(
    new Game({ cards: "As Ah 3d 4c 5s", rules: "standard" }).view().heights,
    [14, 5, 4, 3],
  );
  assertRefused(() => rank_hand(wheel, { variant: "badugi" }), "card-count");
  assertRefused(
    () => rank_hand(wheel, { variant: "deuces-wild", rules: "standard" }),
    "bad-option",
  );
});
