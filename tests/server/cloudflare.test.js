// What only a Durable Object goes through: sleep, a spent allowance, and an alarm for its end.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import {
  Guest,
  moveOn,
  nextMove,
  playHand,
  SETTINGS,
  startRoom,
} from "../../scripts/rooms/guest.js";
import { startMetered } from "../../scripts/workerd/meter.js";
import { newRoomId } from "../../server/room-id.js";
import { started } from "./support.js";

const HOUR_MS = 3_600_000;
/** workerd puts an object to sleep after ten idle seconds, and a new socket keeps it up for ten. */
const UNTIL_ASLEEP_MS = 24_000;

describe("on workerd", { concurrency: true, timeout: 120_000 }, () => {
  test("an idle room sleeps through pings, and wakes with its hand, its people and its clock", async (t) => {
    const { url, meter } = await started(t, {}, startMetered);
    const rooms = [];
    for (const clock of [null, null, 45]) rooms.push(await startRoom(url, 3, { clock }));
    const [moving, leaving, timed] = rooms;
    await moveOn(moving);
    const before = await meter();
    for (let waited = 0; waited < UNTIL_ASLEEP_MS; waited += 2_000) {
      for (const { socket } of rooms.flat()) socket.send("ping");
      await sleep(2_000);
    }
    assert.deepEqual(await meter(), before);

    await playHand(moving);
    leaving[2].socket.close();
    await leaving[0].until(() => leaving[0].view.members.some(({ online }) => !online));
    await timed[1].until(() => timed[1].view.game.table.actions.length > 0);
    assert.deepEqual(
      timed[1].view.members.map(({ online }) => online),
      [true, true, true],
    );
    assert.equal((await meter()).wakings, before.wakings + rooms.length);
  });

  test("a spent allowance is named, loses nothing, and ends by itself", async (t) => {
    const { url, meter } = await started(t, {}, startMetered);
    const guests = await startRoom(url, 2);
    const mover = guests.find(({ view }) => nextMove(view));
    const { game } = mover.view;
    await meter({ spent: true });
    mover.send(nextMove(mover.view));
    await mover.until(() => mover.refusals.includes("out-of-quota"));
    assert.deepEqual([mover.view.trouble, mover.view.game], ["out-of-quota", game]);
    const late = new Guest(url, mover.room);
    await late.until(() => late.refusals.includes("out-of-quota"));

    await meter({ spent: false });
    mover.send("hello");
    await mover.until(() => mover.view.trouble === null);
    await playHand(guests);
  });

  test("an empty room is removed after an hour, or if it has dealt a hand, a year", async (t) => {
    const { url, meter } = await started(t, {}, startMetered);
    const lobby = new Guest(url, newRoomId());
    await lobby.ask({ create: { name: "A", settings: SETTINGS } });
    const played = await startRoom(url, 2);
    const before = await meter();
    for (const { socket } of [lobby, ...played]) socket.close();
    while ((await meter()).requests < before.requests + 3) await sleep(50);

    const answersAfter = async (wait) => {
      await meter({ wait });
      const rooms = [lobby.room, played[0].room];
      for (const room of rooms) await meter({ room });
      return Promise.all(rooms.map((room) => new Guest(url, room).ask("hello")));
    };
    assert.deepEqual(await answersAfter(HOUR_MS / 2), [undefined, undefined]);
    assert.deepEqual(await answersAfter(HOUR_MS), ["no-room", undefined]);
    assert.deepEqual(await answersAfter(366 * 24 * HOUR_MS), ["no-room", "no-room"]);
  });
});
