import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { InternalRoom, initSync } from "../../pkg/draw_poker.js";
import { SETTINGS } from "../../scripts/rooms/guest.js";

const module = readFileSync(new URL("../../pkg/draw_poker_bg.wasm", import.meta.url));
const { memory } = initSync({ module });

function dealtRoom() {
  const room = new InternalRoom();
  const ask = (seat, request) => {
    room.hear(seat, JSON.stringify({ version: 2, token: String(seat).repeat(32), request }), 1);
    room.finish(undefined, 1, () => undefined);
  };
  ask(1, { create: { name: "Player 1", settings: SETTINGS } });
  for (const seat of [2, 3, 4, 5, 6]) ask(seat, { join: { name: `Player ${seat}` } });
  ask(1, { host: "start" });
  return room;
}

test("the engine's memory does not grow as the rooms that it was reserved for fill up", () => {
  InternalRoom.reserve(200);
  const reserved = memory.buffer.byteLength;
  const rooms = Array.from({ length: 200 }, dealtRoom);
  assert.ok(rooms.every((room) => room.has_dealt()));
  assert.equal(memory.buffer.byteLength, reserved);
});
