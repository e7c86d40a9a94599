// A static server for the game's files, and nothing else in the folder.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/** No part may start with a dot, which keeps a request inside its folder. */
const SERVED = /^\/(index\.html|(www|pkg)(\/\w[\w.-]*)+)$/;

/**
 * Serves a checkout on loopback. Port 0 picks a free one.
 * @param {string} folder
 * @param {number} port
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function serve(folder, port) {
  const server = createServer(async (request, response) => {
    const [asked = ""] = (request.url ?? "").split("?");
    const file = asked === "/" ? "/index.html" : asked;
    const type = SERVED.test(file) && TYPES[path.extname(file)];
    const body = type && (await readFile(path.join(folder, file)).catch(() => undefined));
    if (body) response.writeHead(200, { "content-type": type, "cache-control": "no-store" });
    else response.writeHead(404, { "content-type": "text/plain" });
    response.end(body || "Not found");
  });
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, "127.0.0.1", () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://127.0.0.1:${address.port}/`, close: () => server.close() });
    });
  });
}
