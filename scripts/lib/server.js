// A small static server.

import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { withFlag } from "./project.js";

/** @type {Record<string, string | undefined>} */
const TYPES = {
  ".bin": "application/octet-stream",
  ".css": "text/css; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/** No part of a path may start with a dot, which keeps a request inside its folder. */
const PLAIN_PATH = /^(\/\w[\w.-]*)+$/;

/** The part of a checkout that the game needs. */
export const CHECKOUT = /^\/(index\.html$|www\/|pkg\/)/;

/** @typedef {Record<string, (request: import("node:http").IncomingMessage) => unknown>} Answers */

/**
 * Serves a folder, by default all of it, on loopback and on a free port.
 * @param {string} folder
 * @param {{ port?: number, host?: string, only?: RegExp, compress?: boolean, answers?: Answers }} [options]
 *   `answers` gives JSON for some paths.
 * @returns {Promise<{ url: string, server: import("node:http").Server, close: () => void }>}
 */
export function serve(folder, options = {}) {
  const { port = 0, host = "127.0.0.1", only = /./, compress = false, answers = {} } = options;
  const server = createServer(async (request, response) => {
    const file = (request.url ?? "").split("?")[0].replace(/\/$/, "/index.html");
    if (Object.hasOwn(answers, file)) {
      const headers = { "cache-control": "no-store", "content-type": TYPES[".json"] };
      return response.writeHead(200, headers).end(JSON.stringify(answers[file](request)));
    }
    const type = PLAIN_PATH.test(file) && only.test(file) && TYPES[path.extname(file)];
    const body = type && (await readFile(path.join(folder, file)).catch(() => undefined));
    if (!body) return response.writeHead(404, { "content-type": "text/plain" }).end("Not found");

    // Browsers ask every time, so nothing is stale, and are told when their copy is still good.
    const etag = `"${createHash("sha1").update(body).digest("hex")}"`;
    const headers = { etag, "cache-control": "no-cache", "content-type": type };
    if (request.headers["if-none-match"] === etag) return response.writeHead(304, headers).end();
    // Loopback has no use for compression, but a phone on the network does.
    if (!compress || !request.headers["accept-encoding"]?.includes("gzip")) {
      return response.writeHead(200, headers).end(body);
    }
    return response.writeHead(200, { ...headers, "content-encoding": "gzip" }).end(gzipSync(body));
  });
  const close = () => server.close().closeAllConnections();
  return new Promise((resolve, reject) => {
    server.once("error", reject).listen(port, host, () => {
      const address = /** @type {import("node:net").AddressInfo} */ (server.address());
      const url = `http://${host.includes(":") ? `[${host}]` : host}:${address.port}/`;
      resolve({ url, server, close });
    });
  });
}

/** @param {NodeJS.ErrnoException & { port?: number }} error From `serve`. */
export function explainFailure({ code, message, port }) {
  if (code !== "EADDRINUSE") return `Cannot listen there: ${message}`;
  return `Port ${port} is in use, perhaps by Draw Poker already. Choose another, as in: ${withFlag("--port 8081")}`;
}
