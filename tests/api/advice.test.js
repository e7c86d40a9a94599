import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, Table } from "./engine.js";

const ROYAL = "As Ks Qs Js Ts";

test("act() accepts every option as it is, at each decision of a hand", () => {
  for (const limit of ["fixed", "none"]) {
    const taken = [];
    const resume = () => {
      const table = new Table({ limit, opponents: 2, hands: [ROYAL], seed: "options" });
      for (const action of taken) table.act(action);
      return table;
    };
    for (let table = resume(); table.view().turn === 0; table = resume()) {
      const { equity, options } = table.advice();
      assert.ok(equity > 0.99);
      assert.deepEqual(Object.keys(options[0]), [
        "action",
        "value",
        "margin",
        "best",
        "share",
        "recommended",
      ]);
      const types = new Set(options.map(({ action }) => action.type));
      assert.deepEqual(types, new Set(table.view().legal));
      for (const { action } of options) resume().act(action);
      taken.push({ type: table.view().legal.find((type) => type !== "fold") });
    }
    assert.ok(taken.length >= 3);
  }
});

test("the same view gets the same advice, whatever the seed and the hidden cards", () => {
  const [one, other] = [ROYAL, "2c 3d 4h 7s 9d"].map(
    (hidden) => new Table({ hands: ["8c 8d Kh 5c 2d", hidden], seed: hidden }),
  );
  assert.deepEqual(one.advice(), other.advice());
});

test("a draw of the caller's is valued too, and bad questions are refused", () => {
  const table = new Table({ hands: [ROYAL], seed: "also" });
  assertRefused(() => table.advice({ discard: [0] }), "illegal-action");
  while (table.view().phase !== "draw") table.act({ type: "call" });
  const before = table.view();
  const { options } = table.advice({ discard: [3, 1] });
  assert.deepEqual(options[0].action, { type: "draw", discard: [] });
  assert.equal(options.find(({ action }) => action.discard.join() === "1,3").best, false);
  assertRefused(() => table.advice({ discard: [5] }), "bad-index");
  assertRefused(() => table.advice({ discard: [1, 1] }), "bad-index");
  assertRefused(() => table.advice({ to: 4 }), "bad-option");
  assert.deepEqual(table.view(), before);

  const over = new Table();
  over.act({ type: "fold" });
  assertRefused(() => over.advice(), "wrong-phase");
});

test("advice is the same whoever sits there, unless it is asked for against the table", () => {
  const [bold, expert] = ["bold", "expert"].map(
    (rival) => new Table({ seats: ["person", rival], limit: "none", hands: ["8c 8d Kh 5c 2d"] }),
  );
  assert.deepEqual(bold.advice(), expert.advice({ against: "sound" }));
  assert.notDeepEqual(bold.advice({ against: "table" }), expert.advice({ against: "table" }));
  assertRefused(() => bold.advice({ against: "bold" }), "bad-option", /sound.*table/);
});

test("one of the best options is recommended, and shares and ranges add up", () => {
  const isWhole = (parts) => Math.abs(parts.reduce((sum, { share }) => sum + share, -1)) < 1e-9;
  for (const against of ["sound", "table"]) {
    const table = new Table({ opponents: 2, limit: "none", seed: "shares" });
    const { options, rivals } = table.advice({ against });
    const picks = options.filter(({ recommended }) => recommended).map(({ best }) => best);
    assert.deepEqual(picks, [true]);
    const seats = rivals.map(({ seat }) => seat);
    assert.deepEqual(seats, [1, 2]);
    assert.ok(isWhole(options) && rivals.every(({ range }) => isWhole(range)));
    // Nobody has acted, and half of all hands have no pair.
    assert.equal(rivals[0].range[0].hands, "no-pair");
    assert.ok(Math.abs(rivals[0].range[0].share - 0.5) < 0.05);
  }
});

test("every game has its opponents and its coach, with no further argument", () => {
  for (const variant of ["jacks-to-open", "deuces-wild", "single-draw", "triple-draw", "badugi"]) {
    const table = new Table({ variant, opponents: 2, seed: "games" });
    let view = table.view();
    assert.equal(view.turn, 0);
    while (view.turn === 0)
      view = table.act(table.advice().options.find((own) => own.recommended).action);
    assert.equal(view.phase, "done");
  }
});
