// The lines of a room's file. A change is any entries of the room's past, and then its record.

/** @typedef {[key: string, text: string]} Entry */
/** @typedef {Map<string, { start: number, end: number }>} Places Of each entry's line, in bytes. */

const NEWLINE = 10;
const KEY = /^[a-z]+\/\d+(?= )/;
const LONGEST_KEY = 32;

/** @type {(record: string, entries: Entry[]) => Buffer} */
export const linesOf = (record, entries) =>
  Buffer.from(`${entries.map(([key, text]) => `${key} ${text}\n`).join("")}${record}\n`);

/**
 * Whatever follows the last whole record was never confirmed to anyone, and is left out.
 * @param {Buffer} lines
 * @param {number} offset Where in the file they begin.
 */
export function scan(lines, offset = 0) {
  /** @type {Places} */
  const places = new Map();
  /** @type {Places} */
  const unconfirmed = new Map();
  let [record, start] = [lines.subarray(0, 0), 0];
  for (let end = lines.indexOf(NEWLINE) + 1; end > 0; end = lines.indexOf(NEWLINE, end) + 1) {
    const [key] = KEY.exec(lines.toString("latin1", start, start + LONGEST_KEY)) ?? [];
    if (key) unconfirmed.set(key, { start: offset + start, end: offset + end });
    else {
      record = lines.subarray(start, end);
      for (const [key, place] of unconfirmed) places.set(key, place);
      unconfirmed.clear();
    }
    start = end;
  }
  return { record, places };
}

/**
 * The same room, without the lines that later ones have replaced.
 * @param {Buffer} lines
 */
export function withoutSpentLines(lines) {
  const { record, places } = scan(lines);
  const entries = [...places.values()].map(({ start, end }) => lines.subarray(start, end));
  return Buffer.concat([...entries, record]);
}
