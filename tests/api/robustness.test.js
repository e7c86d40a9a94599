// Whatever is thrown at the exports, they answer or refuse cleanly, and leak nothing.

import assert from "node:assert/strict";
import { test } from "node:test";
import * as engine from "./engine.js";
import { picker } from "./picker.js";

const CODES =
  "no-game wrong-phase bad-index bad-option bad-card duplicate-card card-count too-long illegal-action".split(
    " ",
  );

function raise(thrown) {
  throw thrown;
}

const fails = () => raise(new Error("a hostile argument"));

const revoked = Proxy.revocable({}, {});
revoked.revoke();

const VALUES = [
  ...[undefined, null, true, false, 0, 1, 3, 4, 5, -1, 1.5, 1e300, Number.NaN, 7n, Symbol("s")],
  ...["", "x", "\ud800", "9".repeat(5000), "As Ks Qs Js Ts", "Jk 2c 2d 9h 9s", "As As", "rock"],
  ...["standard", "red", "bonus", "fold", "check", "call", "raise", "draw", "next-hand"],
  ...["none", "pot", "badugi", "expert", ["person", "person"], [1, 1e6], [null, "As Ks Qs Js Ts"]],
  ...[[], [0, 2], [[]], ["As", 2], Array(1e6), new Uint8Array(9), new Map(), new Date(0), fails],
  Object.create(null),
  Object.defineProperty({}, "seed", { get: fails, enumerable: true }),
  Object.defineProperty([0], 0, { get: fails }),
  new Proxy({}, { ownKeys: fails }),
  new Proxy([], { get: fails }),
  new Proxy([], { get: () => 7n }),
  Object("As Ks Qs Js Ts"),
  revoked.proxy,
];
const KEYS = [
  ..."rules joker seed cards game pays opponent opponents variant type discard".split(" "),
  ..."limit level tournament stacks hands to top_up seats blinds ante big_blind_ante".split(" "),
];

function makeRandomCalls(seed) {
  const pick = picker(seed);
  const argument = () => (pick([0, 1]) ? pick(VALUES) : { [pick(KEYS)]: pick(VALUES) });
  const objects = [new engine.Game(), new engine.Janken(), new engine.Table()];
  const replace = (index, Class) => (options) => {
    objects.splice(index, 1, new Class(options))[0].free();
  };
  const calls = [
    ...[engine.new_game, engine.toggle, engine.draw, engine.hand_json, engine.rank_hand],
    ...[engine.hold_odds, engine.analyze_paytable, engine.plan_trip, engine.read_hands],
    ...[engine.Game, engine.Janken, engine.Table].map((Class, index) => replace(index, Class)),
    (index) => objects[0].toggle(index),
    () => objects[0].draw(),
    (hand) => objects[1].play(hand),
    (action) => objects[2].act(action),
    (seat) => objects[2].view(seat),
    engine.Table.restore,
    (answer) => engine.play_match({ seats: [() => answer, "bold"], hands: 2 }),
    (thrown) => engine.play_match({ seats: [() => raise(thrown), "bold"], hands: 2 }),
    (to) => objects[2].act({ type: pick(["bet", "raise"]), to }),
    () => objects[2].history(),
  ];

  const outcomes = new Set();
  for (let count = 0; count < 100_000; count++) {
    try {
      pick(calls)(argument(), argument());
      outcomes.add("answered");
    } catch (error) {
      assert.ok(CODES.includes(error.code), `call ${count}: ${error.stack}`);
      outcomes.add(error.code);
    }
  }
  assert.ok(outcomes.has("answered") && outcomes.size >= 8);
  for (const object of objects) object.free();
}

test("100,000 random calls give only clean errors, and memory stays flat", () => {
  const footprint = () => [engine.memory.buffer.byteLength, engine.references.length];
  // Each of the opponents' strategies is read when it is first needed.
  for (const options of [{}, { limit: "none" }, { level: "expert" }]) {
    const table = new engine.Table(options);
    table.act({ type: "call" });
    table.free();
  }
  // The first run fills the cache of odds tables.
  makeRandomCalls(1);
  const warmedUp = footprint();
  makeRandomCalls(2);
  assert.deepEqual(footprint(), warmedUp);
});
