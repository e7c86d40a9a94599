import assert from "node:assert/strict";
import { test } from "node:test";
import { assertRefused, Janken } from "./engine.js";

test("White is the default, and totals run on", () => {
  const janken = new Janken();
  const reply = { opponent_hand: "scissors" };
  assert.deepEqual(janken.play("rock"), { ...reply, points: [5, 0], score: [5, 0] });
  assert.deepEqual(janken.play("paper"), { ...reply, points: [0, 2], score: [5, 2] });
});

test("a refused hand leaves the match as its twin", () => {
  const [refused, twin] = [0, 1].map(() => new Janken({ opponent: "red", seed: "twins" }));
  for (const hand of ["lizard", "", 0, undefined, null, {}]) {
    assertRefused(() => refused.play(hand), "bad-option", /hand/);
    assert.deepEqual(refused.play("paper"), twin.play("paper"));
  }
});

test("an unknown opponent or option is refused", () => {
  assertRefused(() => new Janken({ opponent: "blue" }), "bad-option", /white, red/);
  assertRefused(() => new Janken({ rounds: 3 }), "bad-option", /rounds/);
});
