// One room: passes what happens to the engine, one thing at a time, and saves before it tells.

import { HOUR_MS } from "./limits.js";

/** @import { InternalRoom, Refusal, RoomChange } from "../pkg/draw_poker.js" */
/** @import { RoomFile } from "./room-file.js" */

/** @typedef {typeof import("../pkg/draw_poker.js")} Engine */

/**
 * @typedef {object} House What a room needs of the server that it is in.
 * @property {() => boolean} makeSpace Whether there is a place for another room.
 * @property {(problem: string) => void} report
 * @property {() => void} onEmpty
 */

/**
 * @typedef {object} Visitor
 * @property {(text: string) => void} send
 * @property {() => void} onHeard Called after each message, if by then the room exists.
 * @property {() => boolean} mayCreate
 */

export class Room {
  #service;
  #file;
  #house;
  /** @type {Map<number, Visitor>} */
  #visitors = new Map();
  #latestConnection = 0;
  #queue = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  #alarm;
  #alarmDue = Infinity;
  /** @type {string | undefined} What the last write failed with, so that it is reported once. */
  #trouble;
  #isUnloaded = false;
  /** Whether it has been created, and so has a file. */
  exists;

  /**
   * @param {InternalRoom} service
   * @param {RoomFile} file
   * @param {House} house
   */
  constructor(service, file, house) {
    this.#service = service;
    this.#file = file;
    this.#house = house;
    this.exists = service.exists();
  }

  get size() {
    return this.#visitors.size;
  }

  get hasDealt() {
    return this.#service.has_dealt();
  }

  /** When it will be removed, if it is empty and stays so. */
  get expiry() {
    return this.#service.alarm() ?? 0;
  }

  /** @param {Visitor} visitor */
  enter(visitor) {
    const connection = ++this.#latestConnection;
    this.#visitors.set(connection, visitor);
    return {
      /** @param {string} text */
      hear: (text) =>
        this.#enqueue(async () => {
          await this.#follow(this.#service.hear(connection, text, Date.now()), visitor);
          if (this.exists) visitor.onHeard();
        }),
      leave: () =>
        this.#enqueue(async () => {
          await this.#follow(this.#service.lose(connection, Date.now()));
          if (this.size === 1) await this.#file.close();
          this.#visitors.delete(connection);
          if (this.size === 0) this.#house.onEmpty();
        }),
    };
  }

  /** Has it do whatever is due, which for an empty room is to expire. */
  wake(now = Date.now()) {
    return this.#enqueue(async () => {
      await this.#follow(this.#service.wake(now));
      if (this.size === 0) this.#house.onEmpty();
    });
  }

  /** It must be empty. */
  unload() {
    this.#isUnloaded = true;
    clearTimeout(this.#alarm);
    this.#queue = this.#queue.then(() => this.#service.free());
  }

  /** @param {() => Promise<void>} task */
  #enqueue(task) {
    const unlessUnloaded = () => (this.#isUnloaded ? undefined : task());
    this.#queue = this.#queue.then(unlessUnloaded).catch((error) => this.#house.report(`${error}`));
    return this.#queue;
  }

  /** @type {(change: RoomChange | undefined, asker?: Visitor) => Promise<void>} */
  async #follow(change, asker) {
    const failure = change && (this.#refuseCreation(asker) ?? (await this.#make(change)));
    const messages = this.#service.finish(failure, Date.now(), (key) => this.#file.entry(key));
    this.exists = this.#service.exists();
    for (const [to, text] of messages) this.#visitors.get(to)?.send(text);
    this.#setAlarm();
  }

  /** @type {(asker: Visitor | undefined) => Refusal | undefined} */
  #refuseCreation(asker) {
    if (this.exists) return undefined;
    if (!asker?.mayCreate()) return "too-many-rooms";
    if (!this.#house.makeSpace()) return "server-full";
    // Before the wait for the disk, so that rooms created together cannot pass the limit.
    this.exists = true;
    return undefined;
  }

  /** @type {(change: RoomChange) => Promise<Refusal | undefined>} */
  async #make(change) {
    try {
      await (change === "delete" ? this.#file.remove() : this.#file.write(...change));
      this.#trouble = undefined;
      return undefined;
    } catch (error) {
      if (String(error) !== this.#trouble) this.#house.report(`cannot be saved. ${error}`);
      this.#trouble = String(error);
      return "not-saved";
    }
  }

  /** Waking early does no harm, so an alarm that is due sooner is left. */
  #setAlarm() {
    const due = this.#service.alarm() ?? Infinity;
    if (due >= this.#alarmDue || this.size === 0) return;
    const ring = () => {
      this.#alarmDue = Infinity;
      this.wake();
    };
    clearTimeout(this.#alarm);
    // A timer cannot be set as far ahead as a room's expiry.
    this.#alarmDue = Math.min(due, Date.now() + HOUR_MS);
    this.#alarm = setTimeout(ring, this.#alarmDue - Date.now());
  }
}
