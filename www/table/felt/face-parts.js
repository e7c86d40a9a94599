// What the portraits share, on a square of 64.

/** @typedef {[look: string, path: string][]} Drawing */

/** @type {(x: number, y: number, radius: number) => string} */
export const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;
/** @type {(apart: number, y: number, radius: number) => string} */
export const pair = (apart, y, radius) => disc(32 - apart, y, radius) + disc(32 + apart, y, radius);

export const SHOULDERS = "M6 66Q8 51 32 50Q56 51 58 66Z";
const HEAD = "M17 30Q17 13 32 13T47 30Q47 49 32 49T17 30";

/** @type {Drawing} */
export const PERSON = [
  ["coat", SHOULDERS],
  ["skin", `M26 44H38V52L32 57 26 52Z`],
  ["skin", pair(15, 33, 3.2)],
  ["skin", HEAD],
];
/** @type {Drawing[0]} */
export const EYES = ["ink", pair(6, 32, 1.8)];
