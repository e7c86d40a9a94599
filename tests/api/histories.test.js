import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertRefused, read_hands } from "./engine.js";

const EVENING = readFileSync(new URL("../histories/evening.txt", import.meta.url), "utf8");

test("read_hands gives each hand's result in cents, and the line of each that it skips", () => {
  const { hands, skipped } = read_hands(EVENING);
  assert.deepEqual(hands[0], {
    variant: "five-card-draw",
    limit: "fixed",
    players: ["Al", "Al: folds", "Zoë (1)", "late"],
    stacks: [2000, 125050, 825, 1000],
    net: [200, -25, -100, -75],
  });
  assert.deepEqual(skipped, [
    { line: 33, fault: "other-game", reason: "it is a hand of another game" },
  ]);
});

test("read_hands refuses what is no text, or too much of it", () => {
  assertRefused(() => read_hands(new Uint8Array(3)), "bad-option");
  assertRefused(() => read_hands(" ".repeat(21 * 2 ** 20)), "too-long");
  assert.deepEqual(read_hands(""), { hands: [], skipped: [] });
});
