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
 * Resolves once the server has printed its address.
 * @param {{ data?: string, port?: string, flags?: string[], script?: string | URL, env?: NodeJS.ProcessEnv }} [how]
 */
export async function startServer(how = {}) {
  const { data = newFolder(), port = "0", flags = [], env } = how;
  const { script = new URL("serve.js", import.meta.url) } = how;
  const options = { silent: true, execArgv: [], env };
  const child = fork(script, ["--port", port, "--data", data, ...flags], options);
  const exit = once(child, "exit");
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
    complaints: () => complaints,
    /** @returns {Promise<number>} In bytes. */
    async memory() {
      child.send("memory");
      return (await once(child, "message"))[0];
    },
    async kill() {
      child.kill("SIGKILL");
      await exit;
    },
  };
}
