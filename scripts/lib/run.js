// Running other programs from the checkout's root.

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** @param {string} message */
export function say(message) {
  console.log(`\n== ${message}`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

/**
 * Runs a command with its output showing, and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 */
export function attempt(command, ...args) {
  // On Windows npm is a batch file, which only a shell can start.
  const shell = process.platform === "win32" && command === "npm";
  return spawnSync(command, args, { cwd: root, stdio: "inherit", shell }).status === 0;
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
  const child = spawn(command, args, { cwd: root, stdio: ["ignore", file, file] });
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
 * What a command prints, or "" if it cannot be run.
 * @param {string} command
 * @param {string[]} args
 */
export function output(command, ...args) {
  const result = spawnSync(command, args, { cwd: root, encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : "";
}

/**
 * The full path of a program on PATH.
 * @param {string} name
 */
export function which(name) {
  const file = process.platform === "win32" ? `${name}.exe` : name;
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  return folders.map((folder) => path.join(folder, file)).find(existsSync);
}

/** Where Cargo puts what it builds. */
export function targetFolder() {
  return String(
    JSON.parse(output("cargo", "metadata", "--no-deps", "--format-version=1")).target_directory,
  );
}
