// Whichever step of a write fails, a restart reads the last record that was confirmed.

import assert from "node:assert/strict";
import fs, { existsSync, writeFileSync } from "node:fs";
import { open } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { test } from "node:test";
import { newFolder } from "../../scripts/rooms/child.js";
import { RoomFile } from "../../server/room-file.js";
import { fileOf } from "./support.js";

const sample = await open(new URL(import.meta.url));
const FileHandle = Object.getPrototypeOf(sample);
await sample.close();

const afterRestart = (name) => (existsSync(name) ? new RoomFile(name).read().record : undefined);

/** Has each write or flush do its work and then fail, if `fails` says so. Gives their names. */
function spoilDisk(t, fails) {
  const calls = [];
  for (const method of ["appendFile", "sync", "datasync"]) {
    const real = FileHandle[method];
    t.mock.method(FileHandle, method, async function (text) {
      const isFailing = fails(calls.push(method));
      await real.call(this, isFailing ? text?.slice(0, -1) : text);
      if (isFailing) throw new Error("EIO");
    });
  }
  const { appendFileSync } = fs;
  t.mock.method(fs, "appendFileSync", (descriptor, text) => {
    const isFailing = fails(calls.push("append"));
    appendFileSync(descriptor, isFailing ? text.subarray(0, -1) : text);
    if (isFailing) throw new Error("EIO");
  });
  syncBuiltinESMExports();
  return calls;
}

const SITUATIONS = {
  "a new room": async () => {},
  "a room in play": async (file) => {
    for (const record of ["はじめ", "さくら"]) await file.write(record);
  },
  "a resumed room": async (file) => {
    writeFileSync(file.name, "first\nconfirmed\ncut sh");
    file.read();
  },
  "a room whose file starts again": async (file) => {
    for (const size of [1, 500_000]) await file.write("a".repeat(size));
  },
};
const DISKS = {
  "fails once": (step) => (call) => call === step,
  "goes on failing": (step) => (call) => call >= step,
};

for (const [situation, prepare] of Object.entries(SITUATIONS)) {
  for (const [disk, failsAt] of Object.entries(DISKS)) {
    test(`${situation}, on a disk that ${disk}`, async (t) => {
      for (let step = 1; ; step++) {
        const file = new RoomFile(fileOf(newFolder(), "room"));
        t.after(() => file.close());
        await prepare(file);
        const confirmed = afterRestart(file.name);
        const calls = spoilDisk(t, failsAt(step));
        const [{ status }] = await Promise.allSettled([file.write("next")]);
        t.mock.restoreAll();
        syncBuiltinESMExports();
        if (calls.length < step) {
          assert.equal(afterRestart(file.name), "next");
          assert.match(calls.at(-1), /sync/);
          return;
        }
        assert.equal(status, "rejected");
        assert.equal(afterRestart(file.name), confirmed, `step ${step}, ${calls[step - 1]}`);
        await file.write("recovered");
        assert.equal(afterRestart(file.name), "recovered");
      }
    });
  }
}

test("a write is not refused until it has been undone", async (t) => {
  const report = t.mock.fn();
  const file = new RoomFile(fileOf(newFolder(), "room"), report);
  await file.write("confirmed");
  const broken = () => Promise.reject(new Error("EIO"));
  t.mock.method(FileHandle, "datasync", broken);
  t.mock.method(FileHandle, "truncate", broken, { times: 1 });
  await assert.rejects(file.write("refused"), /EIO/);
  assert.equal(afterRestart(file.name), "confirmed");
  assert.match(report.mock.calls[0].arguments[0], /cannot be undone.*EIO/);
});
