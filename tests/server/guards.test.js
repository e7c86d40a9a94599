// The guards that only Node's server has.

import assert from "node:assert/strict";
import { EventEmitter } from "node:events";
import { existsSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { NO_LIMITS, startServer } from "../../scripts/rooms/child.js";
import { Guest, SETTINGS, startRoom } from "../../scripts/rooms/guest.js";
import { addressesOf, isOwnPage } from "../../server/addresses.js";
import { newRoomId } from "../../server/room-id.js";
import { attend } from "../../server/socket.js";
import { addressOf } from "../../server/visitors.js";
import { table as japanese } from "../../www/languages/ja/table.js";
import { text as english } from "../../www/table/text.js";
import * as engine from "../api/engine.js";
import { download, fileOf, started } from "./support.js";

const server = await startServer({ flags: ["--origin", "https://poker.example"] });
after(() => server.kill());

async function opened(options) {
  const guest = new Guest(server.url, newRoomId(), options);
  await guest.opened;
  return guest;
}

test("a name that anyone can point at this machine must be given with --origin", async () => {
  const rebound = `other.example:${server.port}`;
  await assert.rejects(opened({ origin: `http://${rebound}`, headers: { host: rebound } }), /403/);
  await opened({ origin: "https://poker.example" });
});

test("only a proxy on this machine is believed about whom it speaks for", () => {
  const headersDistinct = { "x-forwarded-for": ["192.0.2.1", "192.0.2.2, 192.0.2.3"] };
  const from = (remoteAddress) => addressOf({ socket: { remoteAddress }, headersDistinct });
  assert.deepEqual(["127.0.0.1", "::1", "::ffff:127.0.0.1"].map(from), Array(3).fill("192.0.2.3"));
  assert.deepEqual(["::ffff:198.51.100.7", "2001:0DB8::5:6:7:8:9"].map(from), [
    "198.51.100.7",
    "2001:db8:0:5",
  ]);
});

test("a page is told if its address is not allowed, and the console how to allow it", async () => {
  const isBarred = async (origin, host = new URL(server.url).host) => {
    const { body } = await download(`${server.url}rooms/new`, { headers: { origin, host } });
    return JSON.parse(body).isBarred;
  };
  assert.equal(await isBarred("https://poker.example"), false);
  assert.equal(await isBarred("http://den.local", "den.local"), false);
  assert.equal(await isBarred("http://odd.example/$(text)"), true);
  assert.equal(await isBarred("http://poker.lan:8080", "poker.lan:8080"), true);
  await server.complaint(/not allowed.*--origin http:\/\/poker\.lan:8080\n/);
  await assert.rejects(opened({ origin: "https://behind-a-proxy.example" }), /403/);
  await server.complaint(/--origin https:\/\/behind-a-proxy\.example\n/);
  assert.doesNotMatch(server.complaints(), /odd\.example/);
});

test("a guest's page on the local network is the game's own", () => {
  for (const host of ["192.168.1.20:8080", "[fe80::1]:8080", "den:8080", "den.local:8080"]) {
    assert.ok(isOwnPage({ host, origin: `http://${host}` }, []), host);
  }
  const interfaces = {
    docker: [{ family: "IPv4", address: "172.17.0.1" }],
    wifi: [
      { family: "IPv6", address: "fe80::1" },
      { family: "IPv4", address: "192.168.1.20" },
    ],
    lo: [{ family: "IPv4", address: "127.0.0.1" }],
  };
  assert.deepEqual(addressesOf("http://0.0.0.0:8080/", interfaces), [
    "http://127.0.0.1:8080/",
    "http://192.168.1.20:8080/",
    "http://172.17.0.1:8080/",
  ]);
});

test("a reader that falls behind is cut off, and nothing more waits for it", (t) => {
  const [send, terminate] = [t.mock.fn(), t.mock.fn()];
  const socket = Object.assign(new EventEmitter(), { send, terminate, bufferedAmount: 0 });
  let tell;
  const enter = (given) => {
    tell = given.send;
    return { leave() {} };
  };
  attend(socket, { enter }, engine, { onHeard() {}, mayCreate: () => true });
  tell("first");
  socket.bufferedAmount = 600_000;
  tell("second");
  socket.emit("close");
  assert.deepEqual([send.mock.callCount(), terminate.mock.callCount()], [1, 1]);
});

test("a server has only as many rooms in use as it was told", async (t) => {
  const { url, data } = await started(t, { flags: ["--rooms", "2", ...NO_LIMITS] });
  const create = (guest) => guest.ask({ create: { name: "A", settings: SETTINGS } });
  const creators = [1, 2, 3].map(() => new Guest(url, newRoomId()));
  const answers = await Promise.all(creators.map(create));
  assert.deepEqual([...answers].sort(), ["server-full", undefined, undefined]);

  // Rooms that were made and left give up their places, and those that were played in need none.
  const played = [];
  let present = creators;
  while (played.length < 3) {
    for (const { socket } of present) socket.close();
    const seat = () => startRoom(url, 2).catch(() => sleep(20).then(seat));
    present = await seat();
    played.push(present[0]);
  }
  assert.ok(played.every(({ room }) => existsSync(fileOf(data, room))));
  assert.ok(creators.filter(({ room }) => existsSync(fileOf(data, room))).length < 2);
});

test("no person can take a name that the page shows for its reader or a computer", async () => {
  const [{ room }] = await startRoom(server.url, 2);
  for (const name of [...Object.values(english().names), ...Object.values(japanese.names)]) {
    assert.equal(await new Guest(server.url, room).ask({ join: { name } }), "name-reserved", name);
  }
});
