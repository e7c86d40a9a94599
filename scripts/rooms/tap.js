// Reads a socket's frames without allocating.
//
// Node makes a buffer for every read. At 6,000 reads a second, collecting those stopped the load
// command every second or two, and it then sent the server dozens of actions at once.

import { connect } from "node:net";

const arrived = Buffer.alloc(65_536);
const MOST_UNREAD_BYTES = 16_384;
/** In place of a frame's length, this says that the next two bytes have it. */
const LONG = 126;

export class Tap {
  #unread = Buffer.alloc(MOST_UNREAD_BYTES);
  #length = 0;
  /** @type {((payload: Buffer) => void) | undefined} Until it is set, the WebSocket gets the bytes. */
  onFrame;

  /** @param {{ host?: string | null, port?: number | string | null }} address */
  connect({ host, port }) {
    /** @param {number} count */
    const callback = (count) => {
      if (this.onFrame) this.#take(count);
      else socket.push(Buffer.from(arrived.subarray(0, count)));
      return true;
    };
    const socket = connect({
      host: String(host),
      port: Number(port),
      onread: { buffer: arrived, callback },
    });
    return socket;
  }

  /** @param {number} count */
  #take(count) {
    const unread = this.#unread;
    this.#length += arrived.copy(unread, this.#length, 0, count);
    while (this.#length >= 4) {
      const [start, size] = unread[1] === LONG ? [4, unread.readUInt16BE(2)] : [2, unread[1]];
      if (this.#length < start + size) return;
      this.onFrame?.(unread.subarray(start, start + size));
      unread.copyWithin(0, start + size, this.#length);
      this.#length -= start + size;
    }
  }
}
