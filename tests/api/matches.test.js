// play_match, and the tutorial that teaches it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, play_match } from "./engine.js";

const calls = ({ legal }) => ({
  type: legal.find((type) => ["check", "call", "draw"].includes(type)),
});

test("a match is whole turns of the table, and what one seat wins the others lose", () => {
  const views = [];
  const watching = (view) => views.push(view) && calls(view);
  const { hands, seats } = play_match({
    seats: ["expert", watching, "bold"],
    hands: 100,
    seed: "m",
  });
  assert.equal(hands, 102);
  assert.ok(Math.abs(seats.reduce((sum, seat) => sum + seat.bb_per_100, 0)) < 1e-9);
  assert.ok(seats.every((seat) => seat.margin > 0));
  for (const view of views) {
    assert.deepEqual(
      view.seats.map((seat) => seat.cards !== null),
      [false, true, false],
    );
    assert.deepEqual([view.seat, view.turn, view.seats[1].name], [1, 1, "bot"]);
  }
});

test("a bot that goes wrong stops the match, with its seat, the hand and the cause", () => {
  const failure = new TypeError("no such card");
  const throwing = (view) => {
    if (view.hand === 4) throw failure;
    return calls(view);
  };
  assert.throws(() => play_match({ seats: [calls, throwing], hands: 10 }), {
    code: "illegal-action",
    message: /seat 1 failed in hand 4: it threw "no such card"/,
    cause: failure,
  });
  for (const [bot, cause] of [
    [() => ({ type: "check" }), /the choices are fold, call, raise/],
    [() => ({ type: "raise", amount: 4 }), /one of type, to, .*, not "amount"/],
    [() => ({}), /type must be text, not undefined. The choices are fold, call, raise/],
    [() => ({ type: "call", to: 4 }), /to must be left out of a call/],
    [() => ({ type: "draw", discard: [0, 0] }), /position 0 is given twice/],
    [() => {}, /an action must be a plain object, not undefined/],
    [() => "call", /an action must be a plain object/],
    [async (view) => calls(view), /cannot be async/],
    [() => ({ type: "next-hand" }), /next hand/],
  ]) {
    assertRefused(() => play_match({ seats: [bot, calls], hands: 10 }), "illegal-action", cause);
  }
});

test("bad options are refused", () => {
  const seats = [calls, "bold"];
  for (const [options, message] of [
    [undefined, /options/],
    [{ seats }, /hands/],
    [{ seats, hands: 1_000_001 }, /1 to 1000000/],
    [{ hands: 9 }, /seats/],
    [{ seats: [calls], hands: 9 }, /2 to 8/],
    [{ seats: [calls, "person"], hands: 9 }, /a bot or one of expert, .*tricky, not "person"/],
    [{ seats: [calls, undefined], hands: 9 }, /a bot or one of .*, not undefined/],
    [{ seats, hands: 9, stacks: [9, 9] }, /stack, seed, not "stacks"/],
    [{ seats: [calls, calls], hands: 9, variant: "badugi", limit: "none" }, /limit/],
  ]) {
    assertRefused(() => play_match(options), "bad-option", message);
  }
});

test("the tutorial's code runs, and prints what the tutorial says that it does", () => {
  const tutorial = readFileSync(new URL("../../docs/bots.md", import.meta.url), "utf8");
  const blocks = (kind) => [
    ...tutorial.matchAll(new RegExp(`^\`\`\`${kind}\n(.*?)^\`\`\``, "gms")),
  ];
  const [program, output] = ["js", "text"].map((kind) =>
    blocks(kind)
      .map(([, code]) => code)
      .join(""),
  );
  const engine = JSON.stringify(new URL("./engine.js", import.meta.url).href);
  const input = program.replaceAll('"draw-poker"', engine);
  assert.equal(
    execFileSync(process.execPath, ["--input-type=module"], { input, encoding: "utf8" }),
    output,
  );
  assert.ok(blocks("js")[0][1].trim().split("\n").length <= 20);
});
