// Rooms on a disk that is not to be trusted.

import assert from "node:assert/strict";
import {
  appendFileSync,
  copyFileSync,
  existsSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { test } from "node:test";
import { newFolder } from "../../scripts/rooms/child.js";
import { Guest, nextMove, playHand, startRoom } from "../../scripts/rooms/guest.js";
import { RoomFile } from "../../server/room-file.js";
import { newRoomId } from "../../server/room-id.js";
import { Rooms } from "../../server/rooms.js";
import * as engine from "../api/engine.js";
import { fileOf, started } from "./support.js";

const FIXTURE = new URL("../fixtures/rooms/version-1.jsonl", import.meta.url);
const YEAR_MS = 366 * 86_400_000;

test("a damaged room is reported and left as it is, and the others resume", async (t) => {
  const data = newFolder();
  const [whole, torn, damaged] = [newRoomId(), newRoomId(), newRoomId()];
  for (const room of [whole, torn]) copyFileSync(FIXTURE, fileOf(data, room));
  appendFileSync(fileOf(data, torn), '{"version":1,"sta');
  writeFileSync(fileOf(data, damaged), "not a room\n");

  const { url, complaint, complaints } = await started(t, { data });
  for (const room of [whole, torn]) {
    const host = new Guest(url, room, { token: "feed0000".padStart(32, "0") });
    await host.ask("hello");
    assert.equal(host.view.game.table.phase, "draw");
  }
  const unlucky = new Guest(url, damaged);
  await unlucky.until(() => unlucky.refusals.length > 0);
  assert.deepEqual(unlucky.refusals, ["damaged"]);
  await complaint(/cannot be opened/);
  assert.match(complaints(), new RegExp(`^[^\\n]*${damaged}.*cannot be opened[^\\n]*\\n$`));
  assert.equal(readFileSync(fileOf(data, damaged), "utf8"), "not a room\n");
});

test("a full disk is reported, changes nothing and spares the rest", {
  skip: !existsSync("/dev/full"),
}, async (t) => {
  const first = await started(t);
  const before = await startRoom(first.url, 2);
  await first.kill();
  const { url, data, complaint } = await started(t, { data: first.data });
  // A room's first write goes to a draft, and every write to this device finds the disk full.
  symlinkSync("/dev/full", `${fileOf(data, before[0].room)}.new`);

  const { room, token, view } = before.find((guest) => nextMove(guest.view));
  const mover = new Guest(url, room, { token });
  await mover.ask("hello");
  assert.deepEqual([mover.view.trouble, mover.view.game], ["not-saved", view.game]);
  await playHand(await startRoom(url, 2));
  await complaint(/cannot be saved.*ENOSPC/);
  await mover.until(() => mover.view.trouble === null);
  assert.equal(await mover.ask(nextMove(view)), undefined);
  assert.equal(mover.view.step, view.step + 1);
});

test("a room's file stays small, and keeps the latest of each entry", async () => {
  const file = new RoomFile(fileOf(newFolder(), "long"));
  for (let line = 0; line < 60; line++) {
    await file.write(
      String(line).padEnd(50_000),
      line < 30 ? [[`hand/${line % 20}`, `手 ${line}`]] : [],
    );
  }
  await file.close();
  assert.ok(statSync(file.name).size < 700_000);
  appendFileSync(file.name, "hand/3 never confirmed\n");
  const again = new RoomFile(file.name);
  assert.equal(again.read().record, "59");
  for (const each of [file, again]) {
    assert.deepEqual(
      [3, 15, 20].map((slot) => each.entry(`hand/${slot}`)),
      ["手 23", "手 15", undefined],
    );
  }
});

test("a room that has stood empty for a year is removed", async () => {
  const [data, empty, used] = [newFolder(), newRoomId(), newRoomId()];
  for (const room of [empty, used]) writeFileSync(fileOf(data, room), readFileSync(FIXTURE));
  const rooms = new Rooms(engine, data, 10);
  rooms.find(used).enter({});
  const kept = () => [empty, used].map((room) => existsSync(fileOf(data, room)));
  await rooms.sweep(Date.now() + YEAR_MS - 60_000);
  assert.deepEqual(kept(), [true, true]);
  await rooms.sweep(Date.now() + YEAR_MS + 60_000);
  assert.deepEqual(kept(), [false, true]);
});
