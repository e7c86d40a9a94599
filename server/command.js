// How the server speaks to whoever started it.

/** Past this many different complaints in a minute, the console would only be flooded. */
const MOST_COMPLAINTS = 20;
const QUIET_MS = 60_000;

/** @type {Set<string>} */
const recentComplaints = new Set();

/**
 * Prints a problem that any request may meet again, at most once a minute.
 * @param {string} message
 */
export function complain(message) {
  if (recentComplaints.has(message) || recentComplaints.size >= MOST_COMPLAINTS) return;
  recentComplaints.add(message);
  setTimeout(() => recentComplaints.delete(message), QUIET_MS).unref();
  console.error(message);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(`\n${message}`);
  process.exit(1);
}

const isInCheckout = () => process.env.npm_lifecycle_event === "start";

export const deployCommand = () => (isInCheckout() ? "npm run deploy" : "draw-poker deploy");

/**
 * The command that is running, with a flag.
 * @param {string} flag
 */
export const withFlag = (flag) => `${isInCheckout() ? "npm start --" : "draw-poker"} ${flag}`;
