// Who can open a link.

/** @type {[reach: "computer" | "network", hostname: RegExp][]} */
const NEARBY = [
  ["computer", /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/],
  ["network", /^(10|192\.168|172\.(1[6-9]|2\d|3[01])|169\.254)(\.\d+)+$/],
  ["network", /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+)+$/],
  ["network", /^\[f[cde]/],
  ["network", /^[^.[]+$|\.(local|lan|home|internal|home\.arpa)$/],
];

/** @param {string} link */
export function reachOf(link) {
  const { hostname } = new URL(link);
  return NEARBY.find(([, pattern]) => pattern.test(hostname))?.[0] ?? "anywhere";
}
