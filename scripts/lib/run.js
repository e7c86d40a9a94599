// Running other programs from the checkout's root.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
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
