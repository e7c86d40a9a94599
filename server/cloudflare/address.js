// How much of the rooms one address is using, as a Durable Object.
//
// A deployment closes sockets without a word, so their closing is not reported here. When the count
// reaches the limit, the rooms are asked which are still open.

import { DurableObject } from "cloudflare:workers";
import { HOUR_MS, withinTheHour } from "../limits.js";

/** @typedef {{ ticket: number, room: string, time: number }} Admission */

/** A socket is on its way to its room for less than this. The rooms are asked no more often. */
const SETTLING_MS = 5_000;

/** @extends {DurableObject<Env>} */
export class Address extends DurableObject {
  #countedAt = 0;

  /**
   * Gives the number that the room is to know the socket by, unless there are too many.
   * @param {string} room
   */
  async admitSocket(room) {
    const isFull = () => this.#admissions().length >= this.env.LIMITS.connections;
    if (isFull() && Date.now() - this.#countedAt >= SETTLING_MS) await this.#forgetClosed();
    if (isFull()) return undefined;
    const [ticket] = crypto.getRandomValues(new Uint32Array(1));
    this.ctx.storage.kv.put("sockets", [...this.#admissions(), { ticket, room, time: Date.now() }]);
    if ((await this.ctx.storage.getAlarm()) === null) await this.#tidyLater();
    return ticket;
  }

  admitRoom() {
    const recent = this.#recentRooms();
    if (recent.length >= this.env.LIMITS.roomsAnHour) return false;
    this.ctx.storage.kv.put("rooms", [...recent, Date.now()]);
    return true;
  }

  /** Nothing is kept of an address that has gone. */
  async alarm() {
    await this.#forgetClosed();
    const isInUse = this.#admissions().length + this.#recentRooms().length > 0;
    await (isInUse ? this.#tidyLater() : this.ctx.storage.deleteAll());
  }

  #tidyLater() {
    return this.ctx.storage.setAlarm(Date.now() + 24 * HOUR_MS);
  }

  /** @returns {Admission[]} */
  #admissions() {
    return this.ctx.storage.kv.get("sockets") ?? [];
  }

  #recentRooms() {
    return withinTheHour(this.ctx.storage.kv.get("rooms") ?? []);
  }

  async #forgetClosed() {
    this.#countedAt = Date.now();
    const settled = this.#countedAt - SETTLING_MS;
    const rooms = [...new Set(this.#admissions().map(({ room }) => room))];
    const asked = rooms.map((room) => this.env.ROOMS.getByName(room).tickets());
    const open = new Set((await Promise.all(asked)).flat());
    const kept = this.#admissions().filter(
      ({ ticket, time }) => open.has(ticket) || time > settled,
    );
    this.ctx.storage.kv.put("sockets", kept);
  }
}
