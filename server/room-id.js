// A room's id: 131 bits, in letters that no chat program takes for the end of a link.

const LENGTH = 28;
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

export const ROOM_ID = `[a-z]{${LENGTH}}`;
const ROOM_PATH = new RegExp(`^/rooms/(${ROOM_ID})$`);

export function newRoomId() {
  const numbers = [...crypto.getRandomValues(new Uint32Array(LENGTH))];
  return numbers.map((number) => LETTERS[number % LETTERS.length]).join("");
}

/** @param {string} path */
export const roomAt = (path) => ROOM_PATH.exec(path)?.[1];
