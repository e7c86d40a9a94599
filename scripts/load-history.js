// npm run load:history: what a step costs in a room that has 2,000 hands, against a new one.

import { readFileSync } from "node:fs";
import path from "node:path";
import { Rooms } from "../server/rooms.js";
import { viewKeeper } from "../www/table/room/changes.js";
import { fail, root } from "./lib/project.js";
import { buildWasm } from "./lib/wasm.js";
import { newFolder } from "./rooms/child.js";
import { nextMove, SETTINGS } from "./rooms/guest.js";

/** @import { RoomRequest, RoomView } from "../pkg/draw_poker.js" */

const HANDS = 2_000;
/** Enough for each room's file to be written afresh several times. */
const TIMED_STEPS = 6_000;
const MOST_RATIO = 1.2;

await buildWasm();
const engine = await import("../pkg/draw_poker.js");
engine.initSync({ module: readFileSync(path.join(root, "pkg", "draw_poker_bg.wasm")) });
const rooms = new Rooms(engine, newFolder(), 10);

/**
 * Reads what it has been sent only when asked for its view, so that the reading is not timed.
 * @param {import("../server/room.js").Room} room
 */
function person(room) {
  /** @type {string[]} */
  const unread = [];
  const makeWhole = viewKeeper();
  /** @type {RoomView | undefined} */
  let latest;
  const view = () => {
    for (const frame of unread.splice(0)) {
      const reply = makeWhole(JSON.parse(frame).reply);
      if ("room" in reply) latest = reply.room;
    }
    return latest;
  };
  const send = (/** @type {string} */ text) => unread.push(text);
  return { view, ...room.enter({ send, onHeard() {}, mayCreate: () => true }) };
}

/**
 * Six people in a room, with no sockets.
 * @param {string} letter
 */
async function table(letter) {
  const room = rooms.find(letter.repeat(28));
  if (typeof room === "string") return fail(room);
  const people = Array.from({ length: 6 }, () => person(room));
  /** @type {(seat: number, request: RoomRequest) => Promise<void>} */
  const ask = (seat, request) =>
    people[seat].hear(JSON.stringify({ version: 2, token: `${seat}`.repeat(32), request }));

  await ask(0, { create: { name: "Host", settings: SETTINGS } });
  for (let seat = 1; seat < people.length; seat++) await ask(seat, { join: { name: `${seat}` } });
  await ask(0, { host: "start" });
  return {
    hand: () => people[0].view()?.game?.table.hand ?? 0,
    /** Gives the milliseconds that it took. */
    async step() {
      const moves = people.map(({ view }) => nextMove(view()));
      const [seat, began] = [moves.findIndex(Boolean), performance.now()];
      await ask(seat, moves[seat] ?? "hello");
      return performance.now() - began;
    },
  };
}

const [old, fresh] = [await table("a"), await table("b")];
while (old.hand() <= HANDS) await old.step();
let [oldMs, freshMs] = [0, 0];
for (let step = 0; step < TIMED_STEPS; step++) {
  oldMs += await old.step();
  freshMs += await fresh.step();
}
const ratio = oldMs / freshMs;
console.log(
  `After ${HANDS} hands a step takes ${(oldMs / TIMED_STEPS).toFixed(2)} ms: ${ratio.toFixed(2)} times a new room's, of ${MOST_RATIO} allowed.`,
);
process.exit(ratio > MOST_RATIO ? 1 : 0);
