// Whatever is thrown at the exports, they answer or refuse cleanly, and leak nothing.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as engine from "./engine.js";

const CODES =
  "no-game wrong-phase bad-index bad-option bad-card duplicate-card card-count too-long illegal-action".split(
    " ",
  );

/** A small seeded generator, so that a failure can be repeated. */
function picker(seed) {
  let state = seed;
  return (items) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return items[Math.floor((state / 2 ** 32) * items.length)];
  };
}

function fails() {
  throw new Error("a hostile argument");
}

const revoked = Proxy.revocable({}, {});
revoked.revoke();

const VALUES = [
  ...[undefined, null, true, false, 0, 1, 3, 4, 5, -1, 1.5, 1e300, Number.NaN, 7n, Symbol("s")],
  ...["", "x", "\ud800", "9".repeat(5000), "As Ks Qs Js Ts", "Jk 2c 2d 9h 9s", "As As", "rock"],
  ...["standard", "red", "bonus", "fold", "check", "call", "raise", "draw", "next-hand"],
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
const KEYS = "rules joker seed cards game pays opponent opponents strategy type discard".split(" ");

function makeRandomCalls(seed) {
  const pick = picker(seed);
  const argument = () => (pick([0, 1]) ? pick(VALUES) : { [pick(KEYS)]: pick(VALUES) });
  const objects = [new engine.Game(), new engine.Janken(), new engine.Table()];
  const replace = (index, Class) => (options) => {
    objects.splice(index, 1, new Class(options))[0].free();
  };
  const calls = [
    ...[engine.new_game, engine.toggle, engine.draw, engine.hand_json, engine.rank_hand],
    ...[engine.hold_odds, engine.analyze_paytable],
    ...[engine.Game, engine.Janken, engine.Table].map((Class, index) => replace(index, Class)),
    (index) => objects[0].toggle(index),
    () => objects[0].draw(),
    (hand) => objects[1].play(hand),
    (action) => objects[2].act(action),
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
  // The first run fills the cache of odds tables.
  makeRandomCalls(1);
  const warmedUp = footprint();
  makeRandomCalls(2);
  assert.deepEqual(footprint(), warmedUp);
});

const SAVE = readFileSync(new URL("../fixtures/saves/version-1.json", import.meta.url), "utf8");

test("a save with any one value replaced is read or left out, and spares the rest", () => {
  const pick = picker(2);
  for (let count = 0; count < 3_000; count++) {
    const save = JSON.parse(SAVE);
    const name = pick(Object.keys(save.records));
    let [holder, key] = [save.records, name];
    while (
      holder[key] instanceof Object &&
      Object.keys(holder[key]).length &&
      pick([0, 1, 1, 1, 1, 1])
    ) {
      [holder, key] = [holder[key], pick(Object.keys(holder[key]))];
    }
    holder[key] = pick([null, true, -1, 0, 2, 0.5, 2 ** 32, 1e300, "", "Jk", [], [9], {}]);
    const { readable, unreadable } = engine.InternalSaves.plan_import(JSON.stringify(save));
    assert.ok(unreadable.every(([damaged]) => damaged === name));
    assert.equal(readable.length + unreadable.length, 6);
  }
});

test("whatever a screen saves, it can read again", () => {
  const pick = picker(3);
  const toggles = [0, 1, 2, 3, 4].map((toggle) => ({ toggle }));
  for (const [Screen, actions] of [
    [
      engine.InternalPlay,
      [...toggles, "draw", "deal", "hint", { set_coach: true }, { set_joker: true }],
    ],
    [
      engine.InternalTrainer,
      [...toggles, "deal", "draw", "draw", "fix", "next_drill", "check_drill", { set_bet: 2 }],
    ],
    [
      engine.InternalTable,
      [...toggles, "check", "call", "bet", "raise", "draw", "next_hand", { choose: 3 }],
    ],
    [engine.InternalDeck, ["shuffle", "deal", "deal", { set_players: 2 }]],
    [engine.InternalJanken, ["think", "think", { choose: "adaptive" }]],
  ]) {
    const screen = new Screen();
    for (let count = 0; count < 300; count++) {
      try {
        screen.act(pick(actions));
      } catch (error) {
        assert.ok(CODES.includes(error.code), error.stack);
      }
      const [name, record] = screen.record();
      const plan = engine.InternalSaves.plan_import(
        `{"format":"draw-poker","records":{"${name}":${record}}}`,
      );
      assert.deepEqual(plan, { readable: [[name, record]], unreadable: [] });
    }
  }
});
