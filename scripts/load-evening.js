// npm run load:evening: what a three-hour evening of six uses of Cloudflare's free plan, on workerd.

import { ensureWorkerd } from "./lib/packages.js";
import { moveOn, startRoom } from "./rooms/guest.js";
import { startMetered } from "./workerd/meter.js";

const EVENING_S = 3 * 3_600;
const PEOPLE = 6;
/** A brisk game, in which nobody ever folds. Asking for the next hand takes a third of this. */
const MOVE_S = 3;
const MOVES_A_REMARK = 20;
/** Each phone locks, or changes network, this often. */
const RECONNECTIONS_EACH = 10;
/** A day's allowance, from Cloudflare's pricing page. An object is billed as 128 MB while awake. */
const FREE = { requests: 100_000, rowsWritten: 100_000, rowsRead: 5_000_000, gbSeconds: 13_000 };

ensureWorkerd();
const server = await startMetered();
const guests = await startRoom(server.url, PEOPLE, { clock: 30 });
const [host] = guests;
const toConnect = await server.meter();
for (let seconds = 0, moves = 0; seconds < EVENING_S; moves++) {
  const pause = host.view?.game?.table.phase === "done" ? MOVE_S / 3 : MOVE_S;
  seconds += pause;
  await server.meter({ wait: 1_000 * pause, room: host.room });
  await moveOn(guests);
  if (moves % MOVES_A_REMARK === 0) await host.ask({ say: { reaction: "wow" } });
}
const counts = await server.meter();
await server.kill();

/** @param {string} name */
const total = (name) => counts[name] + RECONNECTIONS_EACH * toConnect[name];
const used = {
  // Cloudflare bills twenty messages as one request, and does not say that its limit does the same.
  requests: total("requests") + total("messages"),
  rowsWritten: total("rowsWritten"),
  rowsRead: total("rowsRead"),
  // At the very most: as if the room were never idle.
  gbSeconds: Math.round(EVENING_S * 0.128),
};
console.log(`${host.view?.game?.table.hand} hands`);
for (const name of /** @type {(keyof typeof FREE)[]} */ (Object.keys(FREE))) {
  console.log(`${name}: ${used[name]}, so ${Math.floor(FREE[name] / used[name])} evenings a day`);
}
