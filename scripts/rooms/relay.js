// The least that a room's server could do: pass each message on to everyone on the same path.
// Each is padded to the size of a room's update, so that the two servers send the same bytes.

import { appendFileSync, fdatasync, openSync } from "node:fs";
import path from "node:path";
import { parseArgs } from "node:util";
import { WebSocketServer } from "ws";
import { PING, PONG } from "../../server/limits.js";

const { values } = parseArgs({
  options: { port: { type: "string" }, data: { type: "string" }, flush: { type: "boolean" } },
});

/** @type {Map<string | undefined, { sockets: import("ws").WebSocket[], file: number }>} */
const rooms = new Map();
const newFile = () => openSync(path.join(String(values.data), String(rooms.size)), "w");

const server = new WebSocketServer({ host: "127.0.0.1", port: Number(values.port) }, () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}/`);
});
server.on("connection", (socket, { url }) => {
  const room = rooms.get(url) ?? { sockets: [], file: newFile() };
  rooms.set(url, room);
  room.sockets.push(socket);
  socket.on("message", (data) => {
    if (String(data) === PING) return socket.send(PONG);
    const update = String(data).padEnd(Number(process.env.UPDATE_BYTES));
    const tell = () => {
      for (const other of room.sockets) other.send(update);
    };
    if (!values.flush) return tell();
    appendFileSync(room.file, update);
    fdatasync(room.file, tell);
  });
});
process.on("message", () => process.send?.(process.memoryUsage.rss()));
process.on("disconnect", () => process.exit());
