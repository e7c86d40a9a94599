// Where the server can be reached, and which pages may talk to it.

import { isIP } from "node:net";
import { networkInterfaces } from "node:os";

/** @param {string} hostname As a URL gives it. */
export const isLoopback = (hostname) => /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);

/**
 * The addresses that a server can be opened by, starting with this machine's own.
 * @param {string} url Where it listens.
 * @param {ReturnType<typeof networkInterfaces>} interfaces
 */
export function addressesOf(url, interfaces = networkInterfaces()) {
  const { hostname, port } = new URL(url);
  if (hostname !== "0.0.0.0" && hostname !== "[::]") return [url];
  const own = Object.values(interfaces).flatMap((addresses) => addresses ?? []);
  // A home network is likelier to be the guests' than a container's or a VPN's is.
  const order = [/^127\./, /^192\.168\./, /^10\./, /./];
  const rank = (/** @type {string} */ address) => order.findIndex((kind) => kind.test(address));
  return own
    .flatMap(({ family, address }) => (family === "IPv4" ? address : []))
    .sort((one, other) => rank(one) - rank(other))
    .map((address) => new URL(`http://${address}:${port}`).href);
}

/**
 * Whether a socket is from the game's own page, or from no page at all.
 * @param {import("node:http").IncomingHttpHeaders} headers
 * @param {string[]} origins Those that the game is known to be served from.
 */
export function isOwnPage({ origin, host }, origins) {
  if (origin === undefined || origins.includes(origin)) return true;
  if (!URL.canParse(origin) || new URL(origin).host !== host) return false;
  // Any site can point its own name at this machine, so a name that can be bought is not enough.
  const { hostname } = new URL(origin);
  return isIP(hostname) > 0 || !hostname.includes(".") || /\.(local|localhost)$/.test(hostname);
}
