// How much of the server each address is using.

import { isLoopback } from "./addresses.js";
import { networkOf, withinTheHour } from "./limits.js";

/** @typedef {typeof import("./limits.js").USUAL_LIMITS} Limits */

/**
 * A proxy on this machine says whom it speaks for. From anywhere else, that could be made up.
 * @param {import("node:http").IncomingMessage} request
 */
export function addressOf({ socket, headersDistinct }) {
  const peer = socket.remoteAddress ?? "";
  const forwarded = headersDistinct["x-forwarded-for"]?.at(-1)?.split(",").at(-1)?.trim();
  const isProxy = peer === "::1" || isLoopback(networkOf(peer));
  return networkOf((isProxy && forwarded) || peer);
}

export class Visitors {
  #limits;
  /** @type {Map<string, number>} */
  #connections = new Map();
  /** @type {Map<string, number[]>} When each made its latest rooms. */
  #rooms = new Map();

  /** @param {Limits} limits */
  constructor(limits) {
    this.#limits = limits;
  }

  /**
   * Counts a socket for as long as it is open, unless its address has too many.
   * @type {(address: string, socket: import("ws").WebSocket) => boolean}
   */
  admitSocket(address, socket) {
    const open = () => this.#connections.get(address) ?? 0;
    if (open() >= this.#limits.connections) return false;
    this.#connections.set(address, open() + 1);
    socket.on("close", () => {
      if (open() > 1) this.#connections.set(address, open() - 1);
      else this.#connections.delete(address);
    });
    return true;
  }

  /**
   * Counts a new room, unless its address has made too many.
   * @param {string} address
   */
  admitRoom(address) {
    const recent = withinTheHour(this.#rooms.get(address) ?? []);
    if (recent.length >= this.#limits.roomsAnHour) return false;
    this.#rooms.set(address, [...recent, Date.now()]);
    return true;
  }

  /** Forgets the addresses that have made no room for an hour. */
  sweep() {
    for (const [address, times] of this.#rooms) {
      if (withinTheHour(times).length === 0) this.#rooms.delete(address);
    }
  }
}
