// A room on disk. It is only ever added to, or replaced whole.

import { appendFileSync, closeSync, openSync, readFileSync, readSync, statSync } from "node:fs";
import { open, readFile, rename, rm } from "node:fs/promises";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { flushFolder, makeFolder } from "./disk.js";
import { linesOf, scan, withoutSpentLines } from "./room-lines.js";

/** @import { FileHandle } from "node:fs/promises" */
/** @import { Entry, Places } from "./room-lines.js" */

/**
 * The file is written afresh once it is this much longer than three times what it began with. So
 * the copying costs each step the same, however long the room's past is.
 */
const SPARE_BYTES = 400_000;
/** The cards that are in play can be worked out from a room's file. */
const PRIVATE = 0o600;
const UNDO_AGAIN_MS = 1_000;

export class RoomFile {
  #report;
  #exists = false;
  /** @type {FileHandle | undefined} Open while its end is known to be whole. */
  #handle;
  #bytes = 0;
  #mostBytes = 0;
  /** @type {Places} */
  #places = new Map();

  /**
   * @param {string} name
   * @param {(problem: string) => void} report
   */
  constructor(name, report = console.error) {
    this.name = name;
    this.#report = report;
  }

  read() {
    const { record, places } = scan(readFileSync(this.name));
    [this.#exists, this.#places] = [true, places];
    return { record: String(record).trimEnd(), written: statSync(this.name).mtimeMs };
  }

  /** @param {string} key */
  entry(key) {
    const place = this.#places.get(key);
    if (!place) return undefined;
    const line = Buffer.alloc(place.end - place.start);
    const descriptor = openSync(this.name, "r");
    try {
      readSync(descriptor, line, { position: place.start });
    } finally {
      closeSync(descriptor);
    }
    return String(line).slice(key.length + 1, -1);
  }

  /**
   * Resolves once the change is on the disk. Rejects only once a restart would not read it.
   * @param {string} record
   * @param {Entry[]} entries
   */
  async write(record, entries = []) {
    const lines = linesOf(record, entries);
    try {
      await (this.#exists ? this.#append(lines) : this.#create(lines));
    } catch (error) {
      await this.close();
      throw error;
    }
  }

  async close() {
    const handle = this.#handle;
    this.#handle = undefined;
    await handle?.close();
  }

  async remove() {
    await this.close();
    await rm(this.name, { force: true });
    [this.#exists, this.#places] = [false, new Map()];
  }

  /** @param {Buffer} lines */
  async #create(lines) {
    await this.#replaceWith(lines);
    await this.#flushOrUndo(
      () => flushFolder(path.dirname(this.name)),
      () => this.remove(),
    );
  }

  /** @param {Buffer} lines */
  async #append(lines) {
    let handle = this.#handle;
    if (!handle || this.#bytes >= this.#mostBytes) {
      // The old file and the new hold the same room, so it does not matter which a failure leaves.
      handle = await this.#replaceWith(withoutSpentLines(await readFile(this.name)));
      await flushFolder(path.dirname(this.name));
    }
    // Only the flush waits for the disk, and handing this to another thread costs more than it does.
    // If it fails the record has no end, and so does not count.
    appendFileSync(handle.fd, lines);
    await this.#flushOrUndo(
      // Unlike O_SYNC, this empties the drive's own cache on macOS too.
      () => handle.datasync(),
      () => handle.truncate(this.#bytes),
    );
    for (const [key, place] of scan(lines, this.#bytes).places) this.#places.set(key, place);
    this.#bytes += lines.length;
  }

  /**
   * Puts a file of these lines in place of any that is there, and keeps it open.
   * @param {Buffer} lines
   */
  async #replaceWith(lines) {
    const draft = `${this.name}.new`;
    await this.close();
    await makeFolder(path.dirname(this.name));
    try {
      this.#handle = await open(draft, "w", PRIVATE);
      await this.#handle.appendFile(lines);
      await this.#handle.sync();
      await rename(draft, this.name);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
    [this.#exists, this.#places] = [true, scan(lines).places];
    [this.#bytes, this.#mostBytes] = [lines.length, 3 * lines.length + SPARE_BYTES];
    return this.#handle;
  }

  /**
   * A change that could not be flushed can still be read, so it is not refused until it is undone.
   * @type {(flush: () => Promise<void>, undo: () => Promise<void>) => Promise<void>}
   */
  async #flushOrUndo(flush, undo) {
    try {
      await flush();
    } catch (error) {
      await this.#insistOn(undo);
      // The disk has just failed at this. The next write, which starts a new file, makes sure.
      await flush().catch(() => {});
      throw error;
    }
  }

  /** @param {() => Promise<void>} undo */
  async #insistOn(undo) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await undo();
      } catch (error) {
        if (attempt === 1) this.#report(`a failed write cannot be undone, so it waits. ${error}`);
        await sleep(UNDO_AGAIN_MS);
      }
    }
  }
}
