// The flags of `npm start`, of `npm run deploy` and of the draw-poker command.

import { parseArgs } from "node:util";
import { fail } from "./command.js";
import { USUAL_LIMITS } from "./limits.js";

const SHARED_HELP = `  --rooms-per-address <number>
                    How many rooms one address may create in an hour, ${USUAL_LIMITS.roomsAnHour} unless given.
  --connections-per-address <number>
                    How many connections one address may have, ${USUAL_LIMITS.connections} unless given.
  --help            Shows this.`;

const HELP = `Usage: draw-poker [--port <number>] [--host <address>] [--data <folder>]
       draw-poker deploy [--help]

Serves Draw Poker and its rooms, and prints the address to open. With "deploy", it puts them online.

  --port <number>   The port, 8080 unless given. 0 picks a free one.
  --host <address>  Where to listen, 127.0.0.1 unless given. With 0.0.0.0, anyone on your
                    network can open the game and play with you. Only the game is served.
  --data <folder>   Where rooms are kept. Unless given, it is in your data folder.
  --rooms <number>  The most rooms in use at once, 1000 unless given.
  --origin <url>    An address with a domain name that players reach the game by, such as
                    https://poker.example. It can be given more than once.
${SHARED_HELP}`;

const DEPLOY_HELP = `Usage: draw-poker deploy [--name <name>] [--dry-run]

Publishes Draw Poker and its rooms to your own Cloudflare account, and prints the address.
The free plan is enough. Running it again updates the game, and keeps the rooms.

  --name <name>     The first part of the address, draw-poker unless given.
  --dry-run         Checks everything, and publishes nothing.
${SHARED_HELP}`;

const SHARED_FLAGS = /** @type {const} */ ({
  "rooms-per-address": { type: "string", default: String(USUAL_LIMITS.roomsAnHour) },
  "connections-per-address": { type: "string", default: String(USUAL_LIMITS.connections) },
  help: { type: "boolean", short: "h" },
});

/**
 * Ends the process if a flag is wrong, or once it has shown the help.
 * @template {{ help?: boolean }} Flags
 * @param {() => { values: Flags }} parse
 * @param {string} help
 */
function readFlags(parse, help) {
  try {
    const { values } = parse();
    if (!values.help) return values;
  } catch (error) {
    fail(`${/** @type {Error} */ (error).message}\n\n${help}`);
  }
  console.log(help);
  return process.exit();
}

/** @type {(flag: string, text: string, most?: number) => number} */
function wholeNumber(flag, text, most = 1_000_000) {
  if (/^\d+$/.test(text) && Number(text) <= most) return Number(text);
  return fail(`${flag} must be a whole number from 0 to ${most}, not "${text}".`);
}

/** @param {string} address */
function originOf(address) {
  if (/^https?:\/\//i.test(address) && URL.canParse(address)) return new URL(address).origin;
  return fail(`--origin must be an address such as https://poker.example, not "${address}".`);
}

/** @param {Record<"rooms-per-address" | "connections-per-address", string>} flags */
const limitsOf = (flags) => ({
  roomsAnHour: wholeNumber("--rooms-per-address", flags["rooms-per-address"]),
  connections: wholeNumber("--connections-per-address", flags["connections-per-address"]),
});

/** @typedef {ReturnType<typeof readOptions>} Options */

export function readOptions(usualPort = "8080") {
  const parse = () =>
    parseArgs({
      options: {
        port: { type: "string", default: usualPort },
        host: { type: "string", default: "127.0.0.1" },
        data: { type: "string" },
        rooms: { type: "string", default: "1000" },
        origin: { type: "string", multiple: true, default: [] },
        ...SHARED_FLAGS,
      },
    });
  const flags = readFlags(parse, HELP);
  const { port, host, data, rooms, origin } = flags;
  if (host === "") fail("--host needs an address.");
  if (data === "") fail("--data needs a folder.");
  return {
    port: wholeNumber("--port", port, 65_535),
    host,
    data,
    rooms: wholeNumber("--rooms", rooms),
    origins: origin.map(originOf),
    limits: limitsOf(flags),
  };
}

/** @typedef {ReturnType<typeof readDeployOptions>} DeployOptions */

/** @param {string[]} args */
export function readDeployOptions(args) {
  const parse = () =>
    parseArgs({
      args,
      options: {
        name: { type: "string", default: "draw-poker" },
        "dry-run": { type: "boolean", default: false },
        ...SHARED_FLAGS,
      },
    });
  const flags = readFlags(parse, DEPLOY_HELP);
  const { name } = flags;
  if (!/^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/.test(name)) {
    fail(`--name must be small letters, digits and dashes, such as friday-poker, not "${name}".`);
  }
  return { name, isDryRun: flags["dry-run"], limits: limitsOf(flags) };
}
