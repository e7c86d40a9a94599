// The server of `npm start` and the draw-poker command: the site, and rooms under rooms/.

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { WebSocketServer } from "ws";
import { fail, withFlag } from "../scripts/lib/project.js";
import { explainFailure, serve } from "../scripts/lib/server.js";
import { addressesOf, isLoopback, isOwnPage } from "./addresses.js";
import { newRoomId, ROOM_ID, Rooms } from "./rooms.js";
import { attend } from "./socket.js";

/** @import { Server } from "node:http" */
/** @import { Options } from "./options.js" */
/** @import { Engine } from "./room.js" */

const ROOM_PATH = new RegExp(`^/rooms/(${ROOM_ID})$`);
/** The engine refuses a message over 4 KB, and says so. One over this is not even read. */
const MOST_FRAME_BYTES = 65_536;
const MOST_CONNECTIONS_A_ROOM = 150;
/** The first sweep waits too, so that those who were there when the server stopped can come back. */
const SWEEP_MS = 600_000;

/**
 * @param {string} folder
 * @returns {Promise<Engine>}
 */
export async function loadEngine(folder) {
  const engine = await import(pathToFileURL(path.join(folder, "draw_poker.js")).href);
  engine.initSync({ module: readFileSync(path.join(folder, "draw_poker_bg.wasm")) });
  return engine;
}

/**
 * One for each port, so that two servers never share a room.
 * @param {string} url
 */
function usualDataFolder(url) {
  const { LOCALAPPDATA, XDG_DATA_HOME } = process.env;
  const withinHome = process.platform === "darwin" ? "Library/Application Support" : ".local/share";
  const base = XDG_DATA_HOME || LOCALAPPDATA || path.join(homedir(), withinHome);
  return path.join(base, "draw-poker", `rooms-${new URL(url).port || 80}`);
}

/** @type {(server: Server, rooms: Rooms, engine: Engine, origins: string[]) => void} */
function acceptSockets(server, rooms, engine, origins) {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_FRAME_BYTES });
  server.on("upgrade", (request, stream, head) => {
    const id = ROOM_PATH.exec(request.url ?? "")?.[1];
    if (!id || !isOwnPage(request.headers, origins)) {
      const status = id ? "403 Forbidden" : "404 Not Found";
      stream.on("error", () => stream.destroy());
      stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
      return;
    }
    sockets.handleUpgrade(request, stream, head, (socket) => {
      // The library has already closed it, with a code that gives the cause.
      socket.on("error", () => {});
      const room = rooms.find(id);
      if (room && room.size < MOST_CONNECTIONS_A_ROOM) return attend(socket, room, engine);
      socket.send(engine.InternalRoom.refusal(room ? "room-full" : "damaged"));
      socket.close();
    });
  });
}

/**
 * Gives its address, and runs until the process ends.
 * @param {Options} options
 * @param {{ folder: string, only?: RegExp, compress?: boolean }} site
 * @param {string} engineFolder
 */
export async function runServer(options, { folder, ...how }, engineFolder) {
  const { port, host, data, rooms: limit, origins } = options;
  const engine = await loadEngine(engineFolder);
  /** @type {import("../scripts/lib/server.js").Answers} */
  const answers = {
    // Only a page on this machine is told the address: others have one that works already.
    "/rooms/new": ({ headers }) => ({
      id: newRoomId(),
      address: isLoopback(headers.host?.replace(/:\d+$/, "") ?? "") ? forGuests[0] : undefined,
    }),
  };
  const { url, server } = await serve(folder, { ...how, port, host, answers }).catch((error) =>
    fail(explainFailure(error)),
  );
  const addresses = addressesOf(url);
  const forGuests = [...origins, ...addresses].filter((one) => !isLoopback(new URL(one).hostname));

  const rooms = openRooms(engine, data ?? usualDataFolder(url), limit);
  setInterval(() => rooms.sweep(), SWEEP_MS);
  acceptSockets(server, rooms, engine, [...origins, new URL(url).origin]);

  const invitation =
    forGuests.length > 0
      ? `Friends can open ${forGuests.join(" or ")}`
      : `Only this computer can open it. For friends on your network: ${withFlag("--host 0.0.0.0")}`;
  console.log(`Draw Poker is at ${addresses[0]} (Ctrl+C stops it)\n${invitation}`);
  return addresses[0];
}

/** @type {(engine: Engine, folder: string, limit: number) => Rooms} */
function openRooms(engine, folder, limit) {
  try {
    return new Rooms(engine, folder, limit);
  } catch (error) {
    return fail(`Rooms cannot be kept in ${folder}: ${/** @type {Error} */ (error).message}`);
  }
}
