// npm run bench: wasm in Node against native code, and the memory that analysis takes.

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { benchCoach } from "./bench-coach.js";
import { ensureNodeModules } from "./lib/packages.js";
import { root, say } from "./lib/project.js";
import { output, run } from "./lib/run.js";
import { buildWasm, TARGET, targetFolder } from "./lib/wasm.js";

/**
 * @param {string} folder
 * @param {string} name
 */
async function load(folder, name) {
  const glue = await import(pathToFileURL(path.join(folder, `${name}.js`)).href);
  const { memory } = glue.initSync({ module: readFileSync(path.join(folder, `${name}_bg.wasm`)) });
  return { glue, memory };
}

/**
 * The least of several turns each, taken in rotation, as in benches/speed.rs.
 * @param {(() => unknown)[]} jobs
 */
function seconds(jobs) {
  const least = jobs.map(() => Number.POSITIVE_INFINITY);
  for (let turn = 0; turn < 40; turn++) {
    for (const [index, job] of jobs.entries()) {
      const start = performance.now();
      job();
      least[index] = Math.min(least[index], (performance.now() - start) / 1000);
    }
  }
  return least;
}

/** @param {number} time In seconds. */
const shareOfFrame = (time) => `1/${Math.round(1 / 60 / time)} of a frame at 60 Hz`;

ensureNodeModules();
await buildWasm();
say("Building the benchmarks");
const folder = path.join(root, "pkg", "bench");
const module = path.join(targetFolder(), TARGET, "release", "examples", "in_wasm.wasm");
run("cargo", "build", "--release", "--target", TARGET, "--example", "in_wasm");
run("wasm-bindgen", "--target", "web", "--out-dir", folder, module);
run("cargo", "bench", "--no-run");

say("Wasm's time as a multiple of native");
const { pass, ...native } = JSON.parse(
  output("cargo", ["bench", "--bench", "speed", "--", "--json"]),
);
const bench = (await load(folder, "in_wasm")).glue.Bench.prepare();
for (const [work, times] of Object.entries(/** @type {Record<string, number[]>} */ (native))) {
  const inWasm = seconds(times.map((_, game) => () => bench[work](game)));
  const ratios = inWasm.map((time, game) => time / times[game]);
  const range = new Set([Math.min(...ratios).toFixed(2), Math.max(...ratios).toFixed(2)]);
  console.log(`${work.padEnd(8)} ${[...range].join(" to ")}`);
}

const { glue, memory } = await load(path.join(root, "pkg"), "draw_poker");
const { games } = JSON.parse(readFileSync(path.join(root, "tests/fixtures/returns.json"), "utf8"));
for (const { game } of games) glue.analyze_paytable({ game });
say(
  `Memory after analysing ${games.length} games: ${(memory.buffer.byteLength / 1e6).toFixed(1)} MB`,
);

say("A hand of video poker after 100,000 others");
/** @param {import("../pkg/draw_poker.js").InternalTrainer} trainer */
function playCarelessly(trainer) {
  if (!trainer.view().can_afford) trainer.act("refill");
  trainer.act("deal");
  if (trainer.act("draw").round?.stage === "warned") trainer.act("draw");
}
const [regular, veteran] = [1_000, 100_000].map((hands) => {
  const trainer = new glue.InternalTrainer();
  for (let hand = 0; hand < hands; hand++) playCarelessly(trainer);
  return trainer;
});
const [first, early, late] = seconds([
  () => playCarelessly(new glue.InternalTrainer()),
  () => playCarelessly(regular),
  () => playCarelessly(veteran),
]);
console.log(`${(late / early).toFixed(1)} times one after 1,000`);
console.log(`${(late / first).toFixed(1)} times the very first, and ${shareOfFrame(late)}`);

say("The slowest call at a full table, with all the opponents' decisions that follow it");
const SEEDS = 200;
/** @param {string} seed */
function slowestCall(seed) {
  const table = new glue.Table({ opponents: 5, seed });
  let slowest = 0;
  for (let { legal } = table.view(); legal[0] !== "next-hand"; ) {
    const start = performance.now();
    ({ legal } = table.act({ type: legal.at(-1) }));
    slowest = Math.max(slowest, performance.now() - start);
  }
  table.free();
  return slowest;
}
const calls = Array.from({ length: SEEDS }, (_, seed) =>
  Math.min(...[1, 2, 3].map(() => slowestCall(String(seed)))),
);
console.log(shareOfFrame(Math.max(...calls) / 1000));

say("100,000 hands of play_match by a JavaScript bot, in passes");
/** @type {import("../pkg/draw_poker.js").Bot} */
const neverFolds = ({ legal }) => ({ type: legal.find((type) => type !== "fold") ?? "fold" });
for (const rivals of [1, 5]) {
  const start = performance.now();
  glue.play_match({ seats: [neverFolds, ...Array(rivals).fill("expert")], hands: 100_000 });
  console.log(`${((performance.now() - start) / 1000 / pass).toFixed(0)} at ${rivals + 1} seats`);
}

say("Reading 10,000 hands, in passes");
const table = new glue.Table({ variant: "triple-draw", opponents: 5, seed: "reading" });
while (table.view().legal[0] !== "next-hand") table.act({ type: table.view().legal.at(-1) });
const histories = {
  PokerStars: readFileSync(path.join(root, "tests/histories/evening.txt"), "utf8").repeat(5_000),
  PHH: String(table.history()).repeat(10_000),
};
for (const [format, text] of Object.entries(histories)) {
  const start = performance.now();
  const { read } = glue.InternalCoach.read(text, () => {});
  console.log(`${((performance.now() - start) / 1000 / pass).toFixed(0)} for ${read} of ${format}`);
}

benchCoach(glue, pass, seconds);
