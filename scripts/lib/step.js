// Slow commands, each shown as one line of progress, with their output kept in a log.
//
// `npm start` installs no development packages, so there is no cross-spawn here. Only real executables,
// such as Rust's, can be run.

import { spawn } from "node:child_process";
import { appendFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { clearScreenDown, createInterface, moveCursor } from "node:readline";
import { fail, root } from "./project.js";

const LOG = path.join(root, "build.log");

/** Cargo draws its bar only on a terminal, unless it is told to. */
const WITH_BAR = { CARGO_TERM_PROGRESS_WHEN: "always", CARGO_TERM_PROGRESS_WIDTH: "80" };
const BAR = /^\s*(?:Building \[.*\] (\d+)\/(\d+)|Downloading|Fetch )/;

/** How often a line is brought up to date: in place on a terminal, and otherwise by another. */
const REFRESH_MS = process.stdout.isTTY ? 500 : 20_000;

/** The lines at the foot of the terminal. @type {string[]} */
let lines = [];
let running = 0;
let logStarted = false;

/**
 * @param {number} index
 * @param {string} text
 */
function show(index, text) {
  if (!process.stdout.isTTY) {
    lines[index] = text;
    return console.log(text);
  }
  moveCursor(process.stdout, 0, -lines.length);
  clearScreenDown(process.stdout);
  // A line that wrapped would throw the count out.
  lines[index] = text.slice(0, (process.stdout.columns || 80) - 1);
  console.log(lines.join("\n"));
}

/**
 * Runs a command, perhaps beside other steps. Gives its output if it fails.
 * @param {string} title
 * @param {string} command
 * @param {string[]} args
 * @returns {Promise<string | undefined>}
 */
export async function attemptStep(title, command, ...args) {
  if (!logStarted) writeFileSync(LOG, "");
  logStarted = true;
  if (running++ === 0) lines = [];

  const index = lines.length;
  const start = performance.now();
  const seconds = () => `${Math.round((performance.now() - start) / 1000)} s`;
  let progress = "working";
  show(index, `${title}...`);
  const timer = setInterval(() => show(index, `${title}: ${progress}, ${seconds()}`), REFRESH_MS);

  const output = [`$ ${command} ${args.join(" ")}`];
  const succeeded = await follow(command, args, (line) => {
    const bar = BAR.exec(line);
    if (bar) progress = bar[1] ? `${bar[1]} of ${bar[2]} parts` : "downloading";
    else if (line.trim()) output.push(line);
  });

  clearInterval(timer);
  running--;
  show(index, `${title}: ${succeeded ? "done in" : "failed after"} ${seconds()}`);
  appendFileSync(LOG, `${output.join("\n")}\n\n`);
  return succeeded ? undefined : output.join("\n");
}

/**
 * Runs a command, perhaps beside other steps. If it fails, shows its output and ends this process.
 * @param {string} title
 * @param {string} command
 * @param {string[]} args
 */
export async function step(title, command, ...args) {
  const failure = await attemptStep(title, command, ...args);
  if (failure) fail(`${failure}\n\n${title} failed. The whole log is in ${LOG}`);
}

/**
 * Passes on each line that a command prints, and tells whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {(line: string) => void} onLine
 * @returns {Promise<boolean>}
 */
function follow(command, args, onLine) {
  const env = { ...process.env, ...WITH_BAR, CARGO_TERM_COLOR: "never" };
  const child = spawn(command, args, { cwd: root, env, stdio: ["ignore", "pipe", "pipe"] });
  for (const input of [child.stdout, child.stderr]) createInterface({ input }).on("line", onLine);
  process.on("exit", () => child.kill());
  child.on("error", ({ message }) => onLine(message));
  return new Promise((resolve) => child.on("close", (status) => resolve(status === 0)));
}
