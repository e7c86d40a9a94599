// All the rooms in one folder. Each is loaded when it is visited.

import { existsSync, readdirSync, rmSync } from "node:fs";
import path from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { complain } from "./command.js";
import { Room } from "./room.js";
import { RoomFile } from "./room-file.js";
import { ROOM_ID } from "./room-id.js";

/** @import { Engine } from "./room.js" */

const FILE = new RegExp(`^(${ROOM_ID})\\.jsonl$`);

export class Rooms {
  #engine;
  #folder;
  #limit;
  /** @type {Map<string, Room>} Those with anyone in them, and those that have never dealt a hand. */
  #loaded = new Map();
  /** @type {Map<string, number>} When each of the others is next worth a look. */
  #stored = new Map();

  /**
   * @param {Engine} engine
   * @param {string} folder It need not exist yet.
   * @param {number} limit Of those that are loaded.
   */
  constructor(engine, folder, limit) {
    this.#engine = engine;
    this.#folder = folder;
    this.#limit = limit;
    const names = existsSync(folder) ? readdirSync(folder) : [];
    for (const id of names.flatMap((name) => FILE.exec(name)?.[1] ?? [])) this.#stored.set(id, 0);
  }

  /**
   * A room for a visitor, which may have yet to be created, or why there is none.
   * @type {(id: string) => Room | "server-full" | "damaged"}
   */
  find(id) {
    if (this.#stored.has(id) && !this.#makeSpace()) return "server-full";
    return this.#loaded.get(id) ?? this.#load(id) ?? "damaged";
  }

  /** Removes the rooms that have stood empty for too long. */
  async sweep(now = Date.now()) {
    for (const id of [...this.#loaded.keys(), ...this.#stored.keys()]) {
      const isDue = (this.#stored.get(id) ?? Infinity) <= now;
      const room = isDue ? this.#load(id) : this.#loaded.get(id);
      if (room?.size === 0) await room.wake(now);
      if (isDue) await breathe();
    }
  }

  /** @param {string} id */
  #pathOf(id) {
    return path.join(this.#folder, `${id}.jsonl`);
  }

  /**
   * Gives nothing if its file cannot be read. That file is left as it is.
   * @param {string} id
   */
  #load(id) {
    /** @param {string} problem */
    const report = (problem) => complain(`${this.#pathOf(id)}: ${problem}`);
    const file = new RoomFile(this.#pathOf(id), report);
    try {
      const { record, written } = this.#stored.has(id) && existsSync(file.name) ? file.read() : {};
      const room = new Room(new this.#engine.InternalRoom(record, written), file, {
        makeSpace: () => this.#makeSpace(),
        report,
        onEmpty: () => this.#putAway(id),
      });
      this.#stored.delete(id);
      this.#loaded.set(id, room);
      return room;
    } catch (error) {
      this.#stored.set(id, Infinity);
      const { message } = /** @type {Error} */ (error);
      report(`this room cannot be opened (${message}). The others are not affected.`);
      return undefined;
    }
  }

  /** @param {string} id */
  #putAway(id) {
    const room = this.#loaded.get(id);
    if (!room || (room.exists && !room.hasDealt)) return;
    if (room.exists) this.#stored.set(id, room.expiry);
    this.#loaded.delete(id);
    room.unload();
  }

  /** If the server is full, an empty room that has never dealt a hand gives up its place. */
  #makeSpace() {
    const placed = [...this.#loaded].filter(([, room]) => room.exists);
    if (placed.length < this.#limit) return true;
    const [id, room] = placed.find(([, room]) => room.size === 0 && !room.hasDealt) ?? [];
    if (!id || !room) return false;
    try {
      rmSync(this.#pathOf(id), { force: true });
    } catch (error) {
      complain(`${this.#pathOf(id)}: cannot be removed. ${error}`);
      return false;
    }
    this.#loaded.delete(id);
    room.unload();
    return true;
  }
}
