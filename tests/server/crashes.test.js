// Killing a server during play, and checking what each room comes back with.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { HOSTS } from "../../scripts/rooms/child.js";
import { Guest, moveOn, startRoom } from "../../scripts/rooms/guest.js";

const [ROOMS, PEOPLE] = [4, 3];
const PAGE = 25;
/** A kill can leave workerd's timer behind a room's stored alarm. It follows the stored one, and says so. */
const ALARM_NOTICES = /^.* warning: NOSENTRY SQLite alarm (handler canceled|overdue).*\n/gm;

async function playUntilCutOff(guests) {
  try {
    for (;;) await moveOn(guests);
  } catch (error) {
    if (!/closed/.test(String(error))) throw error;
  }
  await Promise.allSettled(guests.map((guest) => guest.until(() => false)));
}

/**
 * One action may have been saved and never told, so the room may be one step ahead.
 */
function assertResumed(told, resumed) {
  assert.ok([0, 1].includes(resumed.step - told.step), `step ${told.step} became ${resumed.step}`);
  const [before, after] = [told.game.table, resumed.game.table];
  assert.ok(before && after);
  if (resumed.step === told.step) assert.deepEqual(after, before);
  else if (before.phase === "done")
    assert.deepEqual([after.hand, after.actions], [before.hand + 1, []]);
  else
    assert.deepEqual(
      [after.actions.slice(0, -1), resumed.game.dealt],
      [before.actions, told.game.dealt],
    );
}

/**
 * Gives the steps that were played, and how often a kill fell between saving and telling.
 */
async function surviveKills(startServer, kills) {
  let server = await startServer();
  let rooms = await Promise.all(Array.from({ length: ROOMS }, () => startRoom(server.url, PEOPLE)));
  let untold = 0;
  const comeBack = async (guests) => {
    const back = guests.map(({ room, token }) => new Guest(server.url, room, { token }));
    for (const guest of back) await guest.ask("hello");
    const isWhole = ({ view }) => view.members.every(({ online }) => online);
    await Promise.all(back.map((guest) => guest.until(() => isWhole(guest))));
    const steps = guests.map(({ view }) => view.step);
    const latest = steps.indexOf(Math.max(...steps));
    const [told, resumed] = [guests[latest].view, back[latest].view];
    assert.ok(told && resumed);
    assertResumed(told, resumed);
    const { hand, phase } = resumed.game.table;
    const finished = hand - (phase === "done" ? 0 : 1);
    const { hands } = await back[0].recall({ hands: null });
    assert.deepEqual(
      hands.map(({ number }) => finished - number),
      [...hands.keys()].map((index) => index + 1),
    );
    assert.equal(hands.length, Math.min(finished, PAGE));
    untold += resumed.step - told.step;
    return back;
  };
  try {
    for (let kill = 0; kill < kills; kill++) {
      const playing = rooms.map(playUntilCutOff);
      await sleep(10 + ((kill * 37) % 60));
      await server.kill();
      await Promise.all(playing);
      server = await startServer({ data: server.data });
      rooms = await Promise.all(rooms.map(comeBack));
      assert.equal(server.complaints().replace(ALARM_NOTICES, ""), "");
    }
  } finally {
    await server.kill();
  }
  return { steps: rooms.reduce((sum, [host]) => sum + host.view.step, 0), untold };
}

for (const [host, start] of Object.entries(HOSTS)) {
  test(`${host} loses and repeats no confirmed action when it is killed`, async (t) => {
    const kills = Number(process.env.KILLS ?? 10);
    const { steps, untold } = await surviveKills(start, kills);
    t.diagnostic(`${kills} kills, ${steps} steps, ${untold} saved but not yet told`);
    assert.ok(steps > ROOMS + kills);
  });
}
