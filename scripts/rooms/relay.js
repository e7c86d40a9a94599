// The least that a room's server could do: pass each message on to everyone on the same path.
// Each is padded to the size of a room's view, so that the two servers send the same bytes.

import { WebSocketServer } from "ws";
import { PING, PONG } from "../../server/limits.js";

/** @type {Map<string | undefined, import("ws").WebSocket[]>} */
const rooms = new Map();
const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }, () => {
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  console.log(`http://127.0.0.1:${port}/`);
});
server.on("connection", (socket, { url }) => {
  rooms.set(url, [...(rooms.get(url) ?? []), socket]);
  socket.on("message", (data) => {
    if (String(data) === PING) return socket.send(PONG);
    const update = String(data).padEnd(Number(process.env.UPDATE_BYTES));
    for (const other of rooms.get(url) ?? []) other.send(update);
  });
});
process.on("message", () => process.send?.(process.memoryUsage.rss()));
process.on("disconnect", () => process.exit());
