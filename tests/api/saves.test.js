// Whatever a save holds, what is let in can be opened, shown and played on.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import * as engine from "./engine.js";
import { picker } from "./picker.js";
import { useStorage } from "./release/saves-seen.js";

const read = (file) => readFileSync(new URL(file, import.meta.url));
const SAVE = JSON.parse(read("../fixtures/saves/version-1.json"));

const toggles = [0, 1, 2, 3, 4].map((toggle) => ({ toggle }));
const SCREENS = {
  preferences: {
    Screen: engine.InternalPreferences,
    actions: [{ ...SAVE.records.preferences.state, sound: true, back: "plum", cloth: "blue" }],
  },
  play: {
    Screen: engine.InternalPlay,
    actions: [...toggles, "hint", "draw", "deal", { set_coach: true }, { set_joker: true }],
  },
  trainer: {
    Screen: engine.InternalTrainer,
    actions: [
      ...toggles,
      "deal",
      "draw",
      "fix",
      "draw",
      "next_drill",
      "check_drill",
      { set_bet: 2 },
    ],
  },
  table: {
    Screen: engine.InternalTable,
    actions: [
      ...["check", "call", "raise"].map((type) => ({ act: { type } })),
      ...toggles,
      { act: { type: "draw", discard: [1, 3] } },
      { act: { type: "fold" } },
      { ready: { top_up: false } },
      { ready: { top_up: true } },
      { choose: { opponents: 5, limit: "none", level: "expert", tournament: true } },
      { act: { type: "raise", to: 1500 } },
      { choose: { opponents: 1, limit: "fixed", level: "expert", tournament: false } },
    ],
  },
  deck: { Screen: engine.InternalDeck, actions: ["deal", "shuffle", "deal", { set_players: 2 }] },
  janken: { Screen: engine.InternalJanken, actions: ["think", "think", { choose: "adaptive" }] },
};

const fileOf = (records) => JSON.stringify({ ...SAVE, records });

function assertShowable(screen) {
  JSON.stringify([screen.view(), screen.progress?.()], (key, value) => {
    assert.ok(typeof value !== "number" || Number.isFinite(value), `${key} is ${value}`);
    return value;
  });
}

/** An action may be refused, but only for coming at the wrong time, or to an empty deck. */
function attempt(screen, action) {
  try {
    screen.act(action);
  } catch (error) {
    const untimely = ["no-game", "wrong-phase", "illegal-action", "card-count"].includes(
      error.code,
    );
    assert.ok(untimely, `${JSON.stringify(action)}: ${error}`);
  }
}

/** Imports a record and, if it is let in, opens it and plays on. Tells whether it was. */
function importAndPlay(name, record) {
  useStorage({});
  const file = fileOf({ [name]: record });
  if (engine.InternalSaves.plan_import(file).readable.length === 0) return false;
  assert.ok(engine.InternalSaves.import(file));
  const screen = new SCREENS[name].Screen();
  assertShowable(screen);
  for (const action of SCREENS[name].actions) attempt(screen, action);
  assertShowable(screen);
  screen.free();
  const aside = Object.keys(localStorage).filter((key) => key.includes("aside"));
  assert.deepEqual(aside, []);
  return true;
}

/** Every place in a record, as the keys that lead to it. A list's ends stand for all of it. */
function placesIn(value) {
  if (!(value instanceof Object)) return [];
  const keys = Object.keys(value);
  const chosen = Array.isArray(value) && keys.length > 2 ? [keys[0], keys.at(-1)] : keys;
  return chosen.flatMap((key) => [[key], ...placesIn(value[key]).map((rest) => [key, ...rest])]);
}

const valueAt = (record, place) => place.reduce((holder, key) => holder[key], record);

function replaced(record, place, value) {
  const copy = structuredClone(record);
  valueAt(copy, place.slice(0, -1))[place.at(-1)] = value;
  return copy;
}

const ODD_VALUES = [
  null,
  true,
  -1,
  0,
  2,
  0.5,
  1e8,
  2 ** 32 - 1,
  1e308,
  "",
  "Jk",
  "pat",
  [],
  [9],
  {},
];

function assertNoValueBreaks(name, record) {
  assert.ok(importAndPlay(name, record));
  const faults = [];
  for (const place of placesIn(record)) {
    for (const value of ODD_VALUES) {
      try {
        const accepted = importAndPlay(name, replaced(record, place, value));
        const original = valueAt(record, place);
        const misplaced = value === true && original !== null && typeof original !== "boolean";
        assert.ok(!(accepted && misplaced), "a value of the wrong type was let in");
      } catch (error) {
        faults.push(`${place.join(".")} = ${JSON.stringify(value)}: ${error.message}`);
      }
    }
  }
  assert.deepEqual(faults, []);
}

test("a lost tournament, with any one value replaced, is left out or plays on", () => {
  useStorage({});
  const screen = new engine.InternalTable();
  const kind = { opponents: 2, limit: "none", level: "casual", tournament: true };
  let view = screen.act({ choose: kind });
  while (view.standings?.[0] !== 3) {
    const [passive] = view.frames.at(-1).legal.filter((type) => type !== "fold");
    const [, allIn] = view.sizes.at(-1) ?? [];
    const type = allIn ? view.frames.at(-1).legal.at(-1) : passive;
    view = screen.act(
      type === "next-hand" ? { ready: { top_up: false } } : { act: { type, to: allIn } },
    );
  }
  assertNoValueBreaks("table", JSON.parse(screen.record()[1]));
});

for (const [name, record] of Object.entries(SAVE.records)) {
  test(`${name}: with any one value replaced, the record is left out or plays on`, () => {
    assertNoValueBreaks(name, record);
  });

  test(`${name}: a damaged record spares the rest`, () => {
    const file = fileOf({ ...SAVE.records, [name]: { ...record, state: true } });
    const { readable, unreadable } = engine.InternalSaves.plan_import(file);
    assert.deepEqual(unreadable, [[name, "damaged"]]);
    assert.equal(readable.length, Object.keys(SAVE.records).length - 1);
  });

  test(`${name}: whatever the screen saves, it can read again`, () => {
    useStorage({});
    const pick = picker(3);
    const screen = new SCREENS[name].Screen();
    for (let count = 0; count < 300; count++) {
      attempt(screen, pick(SCREENS[name].actions));
      const [, text] = screen.record();
      const file = `{"format":"draw-poker","records":{"${name}":${text}}}`;
      const { readable } = engine.InternalSaves.plan_import(file);
      assert.deepEqual(readable, [[name, text]]);
    }
  });
}
