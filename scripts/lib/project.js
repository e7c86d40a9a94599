// Where the project is, and how its scripts speak.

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
 * The command that is running, with a flag.
 * @param {string} flag
 */
export const withFlag = (flag) =>
  `${process.env.npm_lifecycle_event === "start" ? "npm start --" : "draw-poker"} ${flag}`;
