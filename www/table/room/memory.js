// What this browser knows of rooms. It is in no export, but is erased with the progress.

/** @import { Face } from "../../../pkg/draw_poker.js" */

const KEY = "draw-poker-rooms";
const MOST_TOKENS = 100;

/**
 * @typedef {object} Memory
 * @property {string} name The one last given.
 * @property {Face | null} face The one last picked.
 * @property {boolean} chime Whether a turn is heard.
 * @property {[room: string, token: string][]} tokens The one last used comes last.
 * @property {string} room The one that the player is in, if any.
 */

/** @type {Memory} */
const NOTHING = { name: "", face: null, chime: true, tokens: [], room: "" };

/** @type {Memory | undefined} Where storage is blocked or full, a seat lasts as long as the page. */
let unsaved;

/** @returns {Memory} */
export function recall() {
  try {
    return unsaved ?? { ...NOTHING, ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return NOTHING;
  }
}

/** @param {Partial<Memory>} change */
export function remember(change) {
  unsaved = { ...recall(), ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(unsaved));
    unsaved = undefined;
  } catch {}
}

export function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * The secret that makes a seat this browser's. Each room has its own.
 * @param {string} room
 */
export function tokenFor(room) {
  const { tokens } = recall();
  const token = tokens.find(([id]) => id === room)?.[1] ?? newToken();
  const others = tokens.filter(([id]) => id !== room).slice(1 - MOST_TOKENS);
  remember({ tokens: [...others, [room, token]] });
  return token;
}
