// Sockets that have yet to speak to a room that exists. They may be neither many nor slow.

import { complain } from "./command.js";
import { TIME_TO_SPEAK_MS } from "./limits.js";

/** @import { WebSocket } from "ws" */

const MOST_WAITING = 256;

export class Doorstep {
  /** @type {Set<WebSocket>} Oldest first. */
  #waiting = new Set();

  /**
   * Holds a socket until the function that it gives is called, or else closes it.
   * @param {WebSocket} socket
   */
  hold(socket) {
    // A player waits here for a moment only, so it is the oldest that goes and not the newest.
    if (this.#waiting.size >= MOST_WAITING) this.#closeOldest();
    const timer = setTimeout(() => socket.terminate(), TIME_TO_SPEAK_MS);
    const release = () => {
      clearTimeout(timer);
      this.#waiting.delete(socket);
    };
    this.#waiting.add(socket);
    socket.on("close", release);
    return release;
  }

  #closeOldest() {
    const [oldest] = this.#waiting;
    this.#waiting.delete(oldest);
    oldest.terminate();
    complain(`Over ${MOST_WAITING} sockets are open that are in no room. The oldest are closed.`);
  }
}
