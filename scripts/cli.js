#!/usr/bin/env node
// The draw-poker command: serves the built site.

import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";
import { fail, root } from "./lib/project.js";
import { explainFailure, serve } from "./lib/server.js";

const HELP = `Usage: draw-poker [--port <number>] [--host <address>]

Serves Draw Poker, and prints the address to open.

  --port <number>   The port, 8080 unless given. 0 picks a free one.
  --host <address>  Where to listen, 127.0.0.1 unless given. With 0.0.0.0, anyone on your
                    network can open the game, your phone too. Only the game is served.
  --help            Shows this.`;

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: "string", default: "8080" },
        host: { type: "string", default: "127.0.0.1" },
        help: { type: "boolean", short: "h" },
      },
    }).values;
  } catch (error) {
    return fail(`${/** @type {Error} */ (error).message}\n\n${HELP}`);
  }
}

const { port, host, help } = readOptions();
const folder = path.join(root, "dist");
if (help) {
  console.log(HELP);
} else if (!/^\d+$/.test(port) || Number(port) > 65_535) {
  fail(`--port must be a whole number from 0 to 65535, not "${port}".`);
} else if (host === "") {
  fail("--host needs an address.");
} else if (!existsSync(folder)) {
  fail("The site has not been built. Run: npm run dist");
} else {
  const { url } = await serve(folder, { port: Number(port), host, compress: true }).catch((error) =>
    fail(explainFailure(error, "--port 8081")),
  );
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  const reachable = own
    .filter(({ family }) => family === "IPv4")
    .map(({ address }) => url.replace(host, address));
  console.log(
    `Draw Poker is at ${host === "0.0.0.0" ? reachable.join(" and ") : url} (Ctrl+C stops it)`,
  );
}
