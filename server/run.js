// The server of `npm start` and the draw-poker command: the site, and rooms under rooms/.

import { readFileSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { setFlagsFromString } from "node:v8";
import { addressesOf, isLoopback } from "./addresses.js";
import { deployCommand, fail, withFlag } from "./command.js";
import { claim, usualDataFolder } from "./data-folder.js";
import { Entrance } from "./entrance.js";
import { limitConnections, listen, pathOf } from "./http.js";
import { Rooms } from "./rooms.js";
import { staticFiles } from "./static-files.js";
import { Visitors } from "./visitors.js";

/** @import { Options } from "./options.js" */
/** @import { Engine } from "./room.js" */
/** @import { Site } from "./site.js" */

/** The first sweep waits too, so that those who were there when the server stopped can come back. */
const SWEEP_MS = 600_000;
/** `--rooms` can ask for more than a wasm module's memory could hold at once. */
const MOST_ROOMS_RESERVED = 2_000;
/**
 * How far the heap grows between full collections, each of which holds up every room. Left to
 * itself, V8 either collects a busy server's heap every ten seconds or lets it grow for minutes.
 */
const HEAP_GROWTH_PERCENT = 40;

/**
 * Gives its address, and runs until the process ends.
 * @param {Options} options
 * @param {Site} site
 * @param {string} engineFolder
 */
export async function runServer(options, site, engineFolder) {
  const { data, rooms: limit, origins, limits } = options;
  setFlagsFromString(`--heap-growing-percent=${HEAP_GROWTH_PERCENT}`);
  const engine = await loadEngine(engineFolder);
  engine.InternalRoom.reserve(Math.min(limit, MOST_ROOMS_RESERVED));
  // The usual folder is named for the port, so the rooms cannot be opened until that is known.
  const { url, server } = await listen(answerStarting, options).catch(explainListenFailure);
  limitConnections(server);
  const rooms = await openRooms(engine, data ?? usualDataFolder(url), limit);
  const visitors = new Visitors(limits);
  for (const swept of [rooms, visitors]) setInterval(() => swept.sweep(), SWEEP_MS);

  const addresses = addressesOf(url);
  const forGuests = [...origins, ...addresses].filter((one) => !isLoopback(new URL(one).hostname));
  const entrance = new Entrance({
    rooms,
    visitors,
    engine,
    origins: [...origins, new URL(url).origin],
    guestAddress: forGuests[0],
  });
  const sendFile = staticFiles(site);
  entrance.acceptSockets(server);
  server.off("request", answerStarting).on("request", (request, response) => {
    if (pathOf(request) === "/rooms/new") entrance.offerRoom(request, response);
    else sendFile(request, response);
  });

  const invitation =
    forGuests.length > 0
      ? `Friends can open ${forGuests.join(" or ")}`
      : `Only this computer can open it. For friends on your network: ${withFlag("--host 0.0.0.0")}\nFor friends anywhere: ${deployCommand()}`;
  console.log(`Draw Poker is at ${addresses[0]} (Ctrl+C stops it)\n${invitation}`);
  return addresses[0];
}

/**
 * @param {string} folder
 * @returns {Promise<Engine>}
 */
async function loadEngine(folder) {
  const engine = await import(pathToFileURL(path.join(folder, "draw_poker.js")).href);
  engine.initSync({ module: readFileSync(path.join(folder, "draw_poker_bg.wasm")) });
  return engine;
}

/** @type {import("node:http").RequestListener} */
function answerStarting(_request, response) {
  response.writeHead(503, { "content-type": "text/plain" }).end("The server is starting.");
}

/** @param {NodeJS.ErrnoException & { port?: number }} error */
function explainListenFailure({ code, message, port }) {
  if (code !== "EADDRINUSE") return fail(`Cannot listen there: ${message}`);
  return fail(
    `Port ${port} is in use, perhaps by Draw Poker already. Choose another, as in: ${withFlag("--port 8081")}`,
  );
}

/** @type {(engine: Engine, folder: string, limit: number) => Promise<Rooms>} */
async function openRooms(engine, folder, limit) {
  await claim(folder);
  try {
    return new Rooms(engine, folder, limit);
  } catch (error) {
    return fail(`Rooms cannot be kept in ${folder}: ${/** @type {Error} */ (error).message}`);
  }
}
