// Rooms as a release wrote them, and what its players were being shown at the time.

import assert from "node:assert/strict";
import { copyFileSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { newFolder } from "../../scripts/rooms/child.js";
import { Guest, playHand } from "../../scripts/rooms/guest.js";
import { newRoomId } from "../../server/room-id.js";
import { fileOf, started } from "./support.js";

const fixture = (name) => new URL(`../fixtures/rooms/${name}`, import.meta.url);

/** These are worked out for each view, and are no part of what a room keeps. */
const NOT_KEPT = ["wait", "phh", "sizes"];

/** A view may have gained fields since, but has every one that it had. */
function assertHas(now, then, where) {
  if (typeof then !== "object" || then === null) return assert.equal(now, then, where);
  if (Array.isArray(then)) assert.equal(now?.length, then.length, where);
  for (const [key, value] of Object.entries(then)) {
    if (!NOT_KEPT.includes(key)) assertHas(now?.[key], value, `${where}.${key}`);
  }
}

async function openWhole(t, name) {
  const [data, room] = [newFolder(), newRoomId()];
  copyFileSync(fixture(`${name}.jsonl`), fileOf(data, room));
  const { url } = await started(t, { data });
  const seen = JSON.parse(readFileSync(fixture(`${name}-seen.json`), "utf8"));
  const guests = seen.map(({ token }) => new Guest(url, room, { token }));
  for (const guest of guests) await guest.ask("hello");
  for (const [index, guest] of guests.entries()) {
    await guest.until(() => guest.view.members.every(({ online }) => online));
    assertHas(guest.view, seen[index].view, `guest ${index}`);
  }
  return guests;
}

test("3c9b3d6's room in mid-hand opens whole, and plays on", async (t) => {
  const guests = await openWhole(t, "3c9b3d6/mid-hand");
  const [ann, bo] = guests;
  for (const guest of [ann, bo]) {
    await guest.until(() => guest.view.game.table.legal.includes("draw"));
    assert.equal(
      await guest.ask({ act: { step: guest.view.step, action: { type: "draw", discard: [] } } }),
      undefined,
    );
  }
  await bo.until(() => bo.view.game.table.phase !== "draw");
  assert.equal(bo.view.game.table.hand, 2);
});

test("3c9b3d6's finished tournament opens whole, and another can follow", async (t) => {
  const guests = await openWhole(t, "3c9b3d6/finished-tournament");
  const { games } = await guests[0].recall({ games: null });
  assert.deepEqual(
    games[0].standings.map(({ id }) => id),
    guests[0].view.members.map(({ id }) => id),
  );
  for (const host of ["again", "start"]) assert.equal(await guests[0].ask({ host }), undefined);
  await Promise.all(guests.map((guest) => guest.until(() => guest.view.game?.is_last === false)));
  await playHand(guests);
});
