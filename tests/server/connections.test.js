// Connections that are too many, or that say nothing.

import assert from "node:assert/strict";
import { once } from "node:events";
import { Agent } from "node:http";
import { describe, test } from "node:test";
import { Guest, playHand, SETTINGS, startRoom } from "../../scripts/rooms/guest.js";
import { newRoomId } from "../../server/room-id.js";
import { closed, download, started } from "./support.js";

async function opened(url, room = newRoomId()) {
  const guest = new Guest(url, room);
  await guest.opened;
  return guest;
}

describe("sockets in no room", { concurrency: true, timeout: 60_000 }, () => {
  test("are capped, and make way for players", async (t) => {
    const { url, complaint } = await started(t);
    const players = await startRoom(url, 2);
    const silent = [];
    while (silent.length < 300) silent.push(await opened(url));
    await complaint(/Over 256 sockets are open that are in no room/);
    await Promise.all(silent.slice(0, -256).map(closed));
    await playHand(players);
    await playHand(await startRoom(url, 2));
  });
});

describe("with few descriptors", { skip: process.platform === "win32" }, () => {
  test("connections are turned away first, and the console says why", async (t) => {
    const { url, complaint } = await started(t, { openFiles: 100 });
    const players = await startRoom(url, 2);
    await Promise.allSettled(Array.from({ length: 100 }, () => opened(url)));
    await complaint(/turned away.*100 open files/);
    await playHand(players);
  });

  test("a file that cannot be opened is not called missing", async (t) => {
    const { url, complaint } = await started(t, { openFiles: 100 });
    const agent = new Agent({ keepAlive: true });
    t.after(() => agent.destroy());
    const guests = [];
    // Each room holds its file open, and so the descriptors go before the connections do.
    do {
      assert.equal((await download(`${url}rooms/new`, { agent })).status, 200);
      guests.push(await opened(url));
    } while (!(await guests.at(-1).ask({ create: { name: "A", settings: SETTINGS } })));
    await Promise.allSettled([opened(url), opened(url)]);

    const { status, body } = await download(url, { agent });
    assert.deepEqual([status, /EMFILE/.test(body)], [503, true]);
    await complaint(/could not be sent.*too many open files/);

    const [first, ...others] = guests;
    for (const { socket } of others) socket.close();
    await Promise.all(others.map(({ socket }) => once(socket, "close")));
    await first.ask("hello");
    assert.equal((await download(url, { agent })).status, 200);
  });
});
