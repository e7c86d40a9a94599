// What both hosts hold a visitor to. It uses nothing of Node's or of Cloudflare's.

/** For one address, unless a flag says otherwise. */
export const USUAL_LIMITS = { roomsAnHour: 20, connections: 100 };
export const MOST_CONNECTIONS_A_ROOM = 150;
/** The engine refuses a message over 4 KB, and says so. One over this is not even read. */
export const MOST_FRAME_BYTES = 65_536;
/** A page speaks as soon as its socket opens, and itself gives up sooner than this. */
export const TIME_TO_SPEAK_MS = 10_000;
/** A page sends the first every 15 s, and is answered with the second. */
export const [PING, PONG] = ["ping", "pong"];
export const CLOSE_CODES = { normal: 1000, tooFast: 1008, tooBig: 1009 };

export const MESSAGES_A_SECOND = 20;
/** Refusals are forgotten at that same rate. A connection that gathers this many is not listening. */
const MOST_REFUSALS = 200;
export const HOUR_MS = 3_600_000;

/** Gives a function that says what to do with one connection's next message. */
export function messageMeter() {
  let [left, counted, refusals] = [MESSAGES_A_SECOND, Date.now(), 0];
  /** @returns {"take" | "refuse" | "cut-off"} */
  return () => {
    const now = Date.now();
    const earned = (Math.max(0, now - counted) * MESSAGES_A_SECOND) / 1000;
    counted = now;
    left = Math.min(MESSAGES_A_SECOND, left + earned);
    refusals = Math.max(0, refusals - earned);
    if (left < 1) return ++refusals < MOST_REFUSALS ? "refuse" : "cut-off";
    left -= 1;
    return "take";
  };
}

/** @param {number[]} times */
export const withinTheHour = (times) => times.filter((time) => time > Date.now() - HOUR_MS);

/**
 * What counts as one address. With IPv6 a household has every address that begins with its 64 bits.
 * @param {string} ip
 */
export function networkOf(ip) {
  const [ipv4] = /\d+(\.\d+){3}/.exec(ip) ?? [];
  if (ipv4) return ipv4;
  const [head, tail = []] = ip.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array(Math.max(0, 8 - head.length - tail.length)).fill("0");
  const groups = [...head, ...zeros, ...tail].slice(0, 4);
  return groups.map((group) => Number.parseInt(group, 16).toString(16)).join(":");
}
