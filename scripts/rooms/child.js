// A server in a process of its own, on loopback, with a folder of its own.

import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";

/** @type {string | undefined} */
let scratch;

/** It is removed when this process ends. */
export function newFolder() {
  if (!scratch) {
    const made = mkdtempSync(path.join(tmpdir(), "draw-poker-"));
    process.on("exit", () => rmSync(made, { recursive: true, force: true, maxRetries: 3 }));
    scratch = made;
  }
  return mkdtempSync(path.join(scratch, "rooms-"));
}

/**
 * Starts Node by way of a shell, which can lower the limit.
 * @param {number} openFiles
 */
const limitedTo = (openFiles) => ({
  execPath: "sh",
  execArgv: ["-c", `ulimit -n ${openFiles} && exec "$0" "$@"`, process.execPath],
});

/** Every guest of a test comes from one address. */
export const NO_LIMITS = ["--rooms-per-address", "1000000", "--connections-per-address", "1000000"];

/**
 * @typedef {object} How
 * @property {string} [data]
 * @property {string} [port]
 * @property {string[]} [flags]
 * @property {string | URL} [script]
 * @property {NodeJS.ProcessEnv} [env]
 * @property {number} [openFiles]
 * @property {boolean} [detached] For a server that has processes of its own, to be killed with it.
 */

/**
 * The rooms on workerd, as they would be on Cloudflare. It needs `npm run dist` first.
 * @param {How} [how]
 */
export const startWorkerd = (how) =>
  startServer({ ...how, script: new URL("../workerd/serve.js", import.meta.url), detached: true });

export const HOSTS = { Node: startServer, workerd: startWorkerd };

/**
 * Resolves once the server has printed its address.
 * @param {How} [how]
 */
export async function startServer(how = {}) {
  const { data = newFolder(), port = "0", flags = NO_LIMITS, env, openFiles, detached } = how;
  const { script = new URL("serve.js", import.meta.url) } = how;
  const options = {
    silent: true,
    execArgv: [],
    env,
    detached,
    ...(openFiles && limitedTo(openFiles)),
  };
  const child = fork(script, ["--port", port, "--data", data, ...flags], options);
  const exit = once(child, "close");
  let complaints = "";
  child.stderr?.on("data", (chunk) => {
    complaints += chunk;
  });
  const [greeting] = await Promise.race([once(/** @type {any} */ (child.stdout), "data"), exit]);
  const [url] = /http:\S+/.exec(greeting) ?? [];
  if (!url) throw new Error(`The server did not start: ${complaints}`);
  return {
    url,
    data,
    port: new URL(url).port,
    pid: child.pid,
    complaints: () => complaints,
    /**
     * Waits for one, since it comes by another way than the answer that it goes with.
     * @param {RegExp} pattern
     */
    async complaint(pattern) {
      const stderr = /** @type {import("node:stream").Readable} */ (child.stderr);
      const signal = AbortSignal.timeout(20_000);
      while (!pattern.test(complaints)) await once(stderr, "data", { signal });
    },
    /** @returns {Promise<number>} In bytes. */
    async memory() {
      child.send("memory");
      return (await once(child, "message"))[0];
    },
    async kill() {
      if (child.exitCode !== null || child.signalCode !== null) return;
      process.kill(Number(child.pid) * (detached ? -1 : 1), "SIGKILL");
      await exit;
    },
  };
}
