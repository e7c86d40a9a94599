// The coach's part of `npm run bench`.

import { say } from "./lib/project.js";

/** @typedef {typeof import("../pkg/draw_poker.js")} Engine */
/** @typedef {(jobs: (() => unknown)[]) => number[]} Timer */

const GAMES = /** @type {const} */ ([
  ["five-card-draw", "fixed"],
  ["five-card-draw", "none"],
  ["jacks-to-open", "fixed"],
  ["deuces-wild", "fixed"],
  ["single-draw", "none"],
  ["triple-draw", "fixed"],
  ["badugi", "fixed"],
]);
const LEVELS = /** @type {const} */ (["casual", "expert"]);

/** @type {(values: number[]) => number} */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Every decision of a player who never folds, which keeps the most seats in.
 * @param {Engine} glue
 * @param {typeof GAMES[number]} game
 */
function* decisions(glue, [variant, limit]) {
  for (const level of LEVELS) {
    const table = new glue.Table({ variant, limit, level, opponents: 5, seed: "benchmark" });
    for (let view = table.view(); view.hand <= 5; ) {
      const type = view.legal.find((open) => open !== "fold") ?? "next-hand";
      if (type !== "next-hand") {
        const start = performance.now();
        const margins = table.advice().options.map(({ margin }) => margin / view.pot);
        yield { time: (performance.now() - start) / 1000, margin: median(margins.slice(1)) };
      }
      view = table.act({ type });
    }
  }
}

/** @param {import("../pkg/draw_poker.js").InternalTable} table */
function playHand(table) {
  for (let { frames } = table.act({ ready: { top_up: false } }); ; ) {
    const type = frames.at(-1)?.legal.find((open) => open !== "fold");
    if (type !== "check" && type !== "call" && type !== "draw") return;
    ({ frames } = table.act({ act: { type } }));
  }
}

/** @type {(glue: Engine, pass: number, seconds: Timer) => void} */
export function benchCoach(glue, pass, seconds) {
  say("One advice() at six seats in wasm, in passes");
  for (const game of GAMES) {
    const all = [...decisions(glue, game)];
    const [cold, ...warm] = all.map(({ time }) => time / pass);
    const [first, typical, most] = [cold, median(warm), Math.max(...warm)].map(Math.round);
    const margin = (100 * median(all.map((decision) => decision.margin))).toFixed(1);
    console.log(
      `${game.join(", ")}: ${first} at first, ${typical} typically, ${most} at most, margin ${margin}% of the pot`,
    );
  }

  say("A hand at the Table with 200 kept, as a multiple of one with none");
  const [table, full] = [new glue.InternalTable(), new glue.InternalCoach()];
  table.act({ act: { type: "fold" } });
  /** @param {typeof full} coach */
  const playAndKeep = (coach) => {
    playHand(table);
    coach.act({ keep: table.played() });
  };
  for (let hand = 0; hand < 200; hand++) playAndKeep(full);
  // Hands differ in length, so each turn is many of them.
  /** @param {() => typeof full} coach */
  const turn = (coach) => () => Array.from({ length: 50 }, () => playAndKeep(coach()));
  const [none, kept] = seconds([turn(() => new glue.InternalCoach()), turn(() => full)]);
  console.log(`${(kept / none).toFixed(1)}, with the keeping that follows its last press`);
}
