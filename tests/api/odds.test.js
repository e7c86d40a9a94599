import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { analyze_paytable, assertRefused, hold_odds, plan_trip } from "./engine.js";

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

const MACHINES = JSON.parse(readFileSync(new URL("../fixtures/machines.json", import.meta.url)));

test("every known machine gives its figures, by its rows and by its id", () => {
  for (const { game, machine, variance, covariance, return: rate } of MACHINES.games) {
    for (const analysis of [analyze_paytable({ machine }), analyze_paytable({ game })]) {
      near(analysis.return_rate, rate, 1e-11);
      near(analysis.variance / variance, 1, 1e-3);
      near(analysis.covariance / covariance, 1, 1e-3);
    }
  }
});

test("a hand takes the first row that it fits, under the id that it was given", () => {
  const rows = [
    { hand: "two-pair", pay: 1 },
    { hand: "four-of-a-kind", ranks: "A", kicker: "432", pay: 400 },
    { hand: "one-pair", ranks: "10jqka", pay: 0.2 },
  ];
  const rowOf = (cards) => {
    const { counts } = hold_odds(cards, { machine: { rows } }).find((h) => h.kept.length === 5);
    return Object.keys(counts).find((id) => counts[id] === 1);
  };
  assert.equal(rowOf("Js Jh Jd 4c 4s"), "two-pair");
  assert.equal(rowOf("Js Jh Jd Jc 4s"), "one-pair:10jqka");
  assert.equal(rowOf("As Ah Ad Ac 4s"), "four-of-a-kind:A+432");
  assert.equal(rowOf("9s 9h 9d Ac 4s"), "nothing");
});

test("a machine that makes no sense is refused with the row and the reason", () => {
  const flush = { hand: "flush", pay: 6 };
  const second = (row) => ({ rows: [flush, { pay: 1, ...row }] });
  for (const [machine, message] of [
    [second({ hand: "royal-flush" }), /row 2 \(royal-flush\).*rows above/],
    [second({ hand: "five-of-a-kind" }), /row 2 \(five-of-a-kind\).*wild is "none"/],
    [second({ hand: "four-of-a-kind", ranks: "A", kicker: "A" }), /row 2.*no hand can reach/],
    [second({ hand: "straight", ranks: "A" }), /row 2 \(straight:A\): ranks must be on/],
    [second({ hand: "one-pair", kicker: "A" }), /row 2.*kicker must be on/],
    [second({ hand: "one-pair", ranks: "" }), /row 2.*ranks must be/],
    [second({ hand: "four-of-a-kind", ranks: "A+2" }), /row 2.*not "A\+2"/],
    [second({ hand: "one-pair:A" }), /row 2.*hand must be one of/],
    [second({ hand: "straight", pay: 0.1 }), /row 2 \(straight\).*steps of 0\.2/],
    [second({ hand: "straight", pay: undefined }), /row 2.*pay/],
    [second({ hand: "straight", rank: "A" }), /row 2.*"rank"/],
    [{ rows: [flush, null] }, /row 2.*object/],
    [{ rows: [] }, /1 to 24, not 0/],
    [{ rows: Array(25).fill(flush) }, /1 to 24, not 25/],
    [{ wild: "sevens", rows: [flush] }, /wild.*sevens/],
    [{}, /rows/],
    ["bonus", /machine must be a plain object/],
  ]) {
    assertRefused(() => analyze_paytable({ machine }), "bad-option", message);
    assertRefused(() => hold_odds("As Ks Qs Js 9d", { machine }), "bad-option", message);
  }
  const machine = { rows: [flush] };
  assertRefused(() => analyze_paytable({ ...JACKS, machine }), "bad-option", /both/);
  assertRefused(() => hold_odds("As Ks Qs Js 9d", { machine, joker: true }), "bad-option", /both/);
});

test("every known trip gives its chances", () => {
  for (const { name, bust, ahead, ...trip } of MACHINES.trips) {
    const { machine } = MACHINES.games.find((game) => game.name === name);
    const odds = plan_trip({ machine, ...trip });
    near(odds.bust, bust, 1e-3);
    near(odds.ahead, ahead, 1e-3);
  }
});

test("a trip is bust after its last round too, and breaking even is not ahead", () => {
  const worthless = { ...JACKS, pays: Array(9).fill(0), hands: 3, rounds: 50 };
  for (const [bankroll, bust] of [
    [50, 1],
    [51, 0],
  ]) {
    const odds = plan_trip({ ...worthless, bankroll });
    near(odds.bust, bust, 1e-9);
    near(odds.ahead, 0, 1e-9);
  }
  near(plan_trip({ ...JACKS, pays: Array(9).fill(1), rounds: 9, bankroll: 3 }).ahead, 0, 1e-9);
});

test("a trip outside the limits is refused", () => {
  for (const [change, message] of [
    [{ hands: 2 }, /hands must be 1, 3, 5 or 10, not 2/],
    [{ hands: "3" }, /hands.*not "3"/],
    [{ rounds: 100_001 }, /rounds.*1 to 100000/],
    [{ rounds: undefined }, /rounds/],
    [{ bankroll: 0 }, /bankroll.*not 0/],
    [{ bankroll: 1.5 }, /bankroll.*not 1\.5/],
    [{ game: undefined }, /game/],
  ]) {
    const options = { ...JACKS, rounds: 10, bankroll: 10, ...change };
    assertRefused(() => plan_trip(options), "bad-option", message);
  }
});
