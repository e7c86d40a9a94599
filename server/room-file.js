// A room on disk: a line for each change, of which the last whole one is the room.

import { readFileSync, statSync } from "node:fs";
import { mkdir, open, rename, rm } from "node:fs/promises";
import path from "node:path";

/** Past this, the file starts again from its last line. */
const MOST_BYTES = 400_000;
/** The cards that are in play can be worked out from a room's file. */
const PRIVATE = 0o600;

/**
 * Waits until a file, or a folder's list of names, is on the disk.
 * @param {string} name
 * @param {string} [contents] What to write to a file first.
 */
async function flush(name, contents) {
  const handle = await open(name, contents ? "w" : "r", PRIVATE);
  try {
    if (contents) await handle.writeFile(contents);
    await handle.sync();
  } finally {
    await handle.close();
  }
}

export class RoomFile {
  /** @type {import("node:fs/promises").FileHandle | undefined} Open while its end is known to be whole. */
  #handle;
  #bytes = 0;

  /** @param {string} name */
  constructor(name) {
    this.name = name;
  }

  /** A line that was cut short was never confirmed to anyone, and is left out. */
  read() {
    const record = readFileSync(this.name, "utf8").split("\n").at(-2) ?? "";
    return { record, written: statSync(this.name).mtimeMs };
  }

  /**
   * Resolves once the record is on the disk.
   * @param {string} record
   */
  async write(record) {
    const line = `${record}\n`;
    try {
      if (this.#handle && this.#bytes < MOST_BYTES) await this.#handle.appendFile(line);
      else await this.#startAgain(line);
      this.#bytes += line.length;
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
  }

  /** @param {string} line */
  async #startAgain(line) {
    const [folder, draft] = [path.dirname(this.name), `${this.name}.new`];
    await this.close();
    await mkdir(folder, { recursive: true });
    try {
      await flush(draft, line);
      await rename(draft, this.name);
    } catch (error) {
      await rm(draft, { force: true });
      throw error;
    }
    // Windows cannot flush a folder.
    if (process.platform !== "win32") await flush(folder);
    // With "s", a write returns only once it is on the disk.
    this.#handle = await open(this.name, "as");
    this.#bytes = 0;
  }
}
