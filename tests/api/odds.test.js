import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { analyze_paytable, assertRefused, hold_odds } from "./engine.js";

const JACKS = { game: "jacks-or-better" };
const near = (a, b, slack = 1e-12) => assert.ok(Math.abs(a - b) <= slack, `${a} is not ${b}`);

test("Play holds are counted by category and valued by points", () => {
  const holds = hold_odds("Ks Jh 2h 8h 5h");
  const { counts, expected, ...first } = holds[0];
  assert.equal(holds.length, 32);
  assert.deepEqual(first, { kept: ["Jh", "2h", "8h", "5h"], outcomes: 47, best: true });
  assert.deepEqual([counts.flush, counts["one-pair"], counts.straight], [9, 12, 0]);
  near(expected, 102 / 47);
  assert.deepEqual(JSON.parse(JSON.stringify(holds)), holds);
  assert.equal(hold_odds("Ks Jh 2h 8h Jk", { joker: true })[0].outcomes, 48);
});

test("a hint lands on the right cards in any order", () => {
  const cards = ["Ac", "Qd", "Td", "3s", "5h"];
  for (let turn = 0; turn < 5; turn++) {
    cards.push(cards.shift());
    const inOrder = cards.filter((card) => card.endsWith("d"));
    assert.deepEqual(hold_odds(cards, JACKS)[0].kept, inOrder);
  }
});

test("ties are all best, with the most cards kept first", () => {
  const tied = hold_odds("9s Js 6h Ah Jk", { game: "joker-kings" }).filter((hold) => hold.best);
  assert.deepEqual(
    tied.map((hold) => hold.kept.join(" ")),
    ["9s Js Jk", "Ah Jk"],
  );
  const worthless = hold_odds("9s Js 6h Ah 2c", { ...JACKS, pays: Array(9).fill(0) });
  assert.ok(worthless.every((hold) => hold.best && "nothing" in hold.counts));
  const sizes = worthless.map((hold) => hold.kept.length);
  assert.deepEqual(sizes, sizes.toSorted().reverse());
});

test("every preset gives its known return", () => {
  const { games } = JSON.parse(readFileSync(new URL("../fixtures/returns.json", import.meta.url)));
  assert.equal(games.length, 12);
  for (const { game, return: exact, published } of games) {
    const { return_rate, rows } = analyze_paytable({ game });
    near(return_rate, exact[0] / exact[1]);
    if (published) assert.equal(return_rate.toFixed(published[0].length - 2), published[0]);
    assert.equal(rows.at(-1).id, "nothing");
    near(
      rows.reduce((sum, row) => sum + row.pay * row.probability, 0),
      return_rate,
    );
  }
});

test("custom pays are taken in fifths", () => {
  const { rows } = analyze_paytable({ ...JACKS, pays: [936.6, 100_000, 25, 9, 0.2, 4, 3, 2, 1] });
  assert.deepEqual(
    rows.map((row) => row.pay),
    [936.6, 100_000, 25, 9, 0.2, 4, 3, 2, 1, 0],
  );
  const { return_rate, variance } = analyze_paytable({ ...JACKS, pays: Array(9).fill(0) });
  assert.deepEqual([return_rate, variance], [0, 0]);
});

test("bad tables and options are refused", () => {
  const withRoyal = (pay) => ({ ...JACKS, pays: [pay, 50, 25, 9, 6, 4, 3, 2, 1] });
  for (const [options, message] of [
    [{ game: "keno" }, /jacks-or-better.*keno/],
    [{ pays: [1] }, /game/],
    [{ ...JACKS, pays: [800, 50] }, /9 numbers.*not 2/],
    [{ ...JACKS, pays: "800" }, /array/],
    [withRoyal(800.1), /steps of 0\.2, not 800\.1/],
    [withRoyal(100_000.2), /100000.*not 100000\.2/],
    [withRoyal(-1), /not -1/],
    [withRoyal(Number.NaN), /not NaN/],
    [withRoyal("800"), /not "800"/],
  ]) {
    assertRefused(() => analyze_paytable(options), "bad-option", message);
    assertRefused(() => hold_odds("As Ks Qs Js 9d", options), "bad-option", message);
  }
  assertRefused(() => analyze_paytable(), "bad-option");
  assertRefused(() => hold_odds("As Ks Qs Js 9d", { ...JACKS, joker: true }), "bad-option");
  assertRefused(() => hold_odds("As Ks Qs Js Jk", JACKS), "bad-card", /joker/);
});
