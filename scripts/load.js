// npm run load: many rooms at once, against a bare relay under the same traffic.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { ensureServerPackages } from "./lib/packages.js";
import { fail, say } from "./lib/project.js";
import { buildWasm } from "./lib/wasm.js";

const MOST_RATIO = 5;
/** How much the server's memory may grow from the middle of the run to its end. */
const MOST_GROWTH = 1.1;

const { values } = parseArgs({
  options: {
    rooms: { type: "string", default: "1000" },
    seconds: { type: "string", default: "60" },
  },
});
const [rooms, seconds] = [Number(values.rooms), Number(values.seconds)];
if (!(rooms >= 1 && seconds >= 4)) fail("--rooms must be 1 or more, and --seconds 4 or more.");

ensureServerPackages();
await buildWasm();
const { NO_LIMITS, startServer } = await import("./rooms/child.js");
const { MOVES_A_HAND, realTable, relayTable } = await import("./rooms/traffic.js");

/**
 * Has every table act once a second, and times each action until all six have its update.
 * @param {Awaited<ReturnType<typeof startServer>>} server
 * @param {typeof relayTable} seat
 */
async function measure(server, seat) {
  /** @type {Awaited<ReturnType<typeof seat>>[]} */
  const tables = [];
  while (tables.length < rooms) {
    const length = Math.min(20, rooms - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, () => seat(server.url)))));
  }
  const warmUp = MOVES_A_HAND;
  const start = performance.now();
  /** @type {number[]} */
  const waits = [];
  const playing = tables.map(async (table, index) => {
    // Real rooms are at different points of a hand, and do not all show down in the same second.
    for (let second = index % MOVES_A_HAND; second < warmUp + seconds; second++) {
      await sleep(Math.max(0, start + 1000 * (second + index / rooms) - performance.now()));
      const wait = await table.act();
      if (second >= warmUp) waits.push(wait);
    }
  });
  await sleep(1000 * (warmUp + seconds / 2));
  const midway = await server.memory();
  await Promise.all(playing);
  const rate = waits.length / ((performance.now() - start) / 1000 - warmUp);
  const [end, bytes] = [await server.memory(), Math.round(tables[0].updateBytes())];
  await server.kill();

  waits.sort((one, other) => one - other);
  const [median, p99] = [0.5, 0.99].map((share) => waits[Math.floor(share * waits.length)]);
  const megabytes = [midway, end].map((size) => (size / 1e6).toFixed(0)).join(" to ");
  console.log(
    `${rate.toFixed(0)} actions a second, updates of ${bytes} bytes, median ${median.toFixed(2)} ms, 99th percentile ${p99.toFixed(2)} ms, memory ${megabytes} MB`,
  );
  return { p99, growth: end / midway, bytes };
}

say(`${rooms} rooms of six, for ${seconds} s`);
const real = await measure(
  await startServer({ flags: ["--rooms", String(rooms), ...NO_LIMITS] }),
  realTable,
);
say("A bare relay");
const script = new URL("rooms/relay.js", import.meta.url);
const env = { ...process.env, UPDATE_BYTES: String(real.bytes) };
const relay = await measure(await startServer({ script, env, flags: [] }), relayTable);
say("For comparison, the same relay when it first flushes each message to its room's file");
await measure(await startServer({ script, env, flags: ["--flush"] }), relayTable);

const ratio = real.p99 / relay.p99;
console.log(
  `\nThe 99th percentile is ${ratio.toFixed(1)} times the relay's, of ${MOST_RATIO} allowed.`,
);
if (ratio > MOST_RATIO) fail("Too slow.");
if (real.growth > MOST_GROWTH) fail("The server's memory grew.");
