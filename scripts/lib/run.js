// Running other programs, on Windows too, where npm and its tools are batch files.

import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import path from "node:path";
import { fail, root } from "./project.js";

// Packages are loaded on first use, since a script's first act may be to install them.
const require = createRequire(import.meta.url);

/** @returns {typeof import("cross-spawn")} */
const crossSpawn = () => require("cross-spawn");

/**
 * Runs a command with its output showing, and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 */
export function attempt(command, ...args) {
  return crossSpawn().sync(command, args, { cwd: root, stdio: "inherit" }).status === 0;
}

/**
 * Runs a command, and ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 */
export function run(command, ...args) {
  if (!attempt(command, ...args)) fail(`Failed: ${command} ${args.join(" ")}`);
}

/**
 * Starts a command beside whatever runs next. The result waits for it, shows its output, and ends
 * this process if it failed.
 * @param {string} command
 * @param {string[]} args
 */
export function runMeanwhile(command, ...args) {
  const folder = mkdtempSync(path.join(tmpdir(), "draw-poker-"));
  // A file, since a pipe would fill while this process waits on other commands.
  const log = path.join(folder, "log");
  const file = openSync(log, "w");
  const child = crossSpawn()(command, args, { cwd: root, stdio: ["ignore", file, file] });
  const exit = once(child, "exit");
  process.on("exit", () => {
    child.kill();
    rmSync(folder, { recursive: true, force: true });
  });
  return async () => {
    const [status] = await exit;
    process.stdout.write(readFileSync(log));
    if (status !== 0) fail(`Failed: ${command} ${args.join(" ")}`);
  };
}

/**
 * Runs a tool from node_modules, and ends this process if it fails.
 * @param {string[]} args
 */
export function runTool(...args) {
  run("npm", "exec", "--no", "--", ...args);
}

/**
 * What a command prints. Ends this process if it fails.
 * @param {string} command
 * @param {string[]} args
 * @param {{ cwd?: string, env?: NodeJS.ProcessEnv }} [options]
 */
export function output(command, args, options) {
  const { status, stdout } = crossSpawn().sync(command, args, {
    cwd: root,
    encoding: "utf8",
    stdio: ["ignore", "pipe", "inherit"],
    ...options,
  });
  return status === 0 ? stdout : fail(`${stdout ?? ""}Failed: ${command} ${args.join(" ")}`);
}

/**
 * The full path of a program on PATH.
 * @param {string} name
 * @returns {string | undefined}
 */
export function which(name) {
  return require("which").sync(name, { nothrow: true }) ?? undefined;
}
