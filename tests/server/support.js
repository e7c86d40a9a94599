import assert from "node:assert/strict";
import { get } from "node:http";
import path from "node:path";
import { buffer } from "node:stream/consumers";
import { startServer } from "../../scripts/rooms/child.js";

export const fileOf = (data, room) => path.join(data, `${room}.jsonl`);

/** A server that lasts as long as the test. */
export async function started(t, how, start = startServer) {
  const server = await start(how);
  t.after(() => server.kill());
  return server;
}

export const closed = (guest) => assert.rejects(guest.until(() => false));

/** Unlike `fetch`, this sends the path and headers as they are given, and unpacks nothing. */
export async function download(url, options = {}) {
  const response = await new Promise((resolve, reject) => {
    get(url, options, resolve).on("error", reject);
  });
  return { status: response.statusCode, headers: response.headers, body: await buffer(response) };
}
