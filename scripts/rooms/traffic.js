// Six sockets at one table, for the load command. They do the same work for either server.

import { PING, PONG } from "../../server/limits.js";
import { newRoomId } from "../../server/room-id.js";
import { Guest, moveAmong, startRoom } from "./guest.js";
import { Tap } from "./tap.js";

/** @import { RoomRequest } from "../../pkg/draw_poker.js" */

const SEATS = 6;
const MOST_UPDATE_BYTES = 8_192;
const PING_MS = 15_000;
/** Each seat calls, draws, checks and asks for the next hand. */
export const MOVES_A_HAND = 4 * SEATS;
const LONGEST_VALUE = 64;
const REFUSAL = Buffer.from('"refused"');

/**
 * Real pages are not opened in the same second, and so do not ping together.
 * @param {Guest} guest
 */
function pingLikeAPage({ socket }) {
  const ping = () => {
    socket.send(PING);
    timer = setTimeout(ping, PING_MS);
  };
  let timer = setTimeout(ping, Math.random() * PING_MS);
  socket.on("close", () => clearTimeout(timer));
}

/**
 * Reading every update would make this process the slow one, so they are only counted.
 * @param {Guest[]} guests
 * @param {Tap[]} taps By seat.
 * @param {(updates: Buffer[], turn: number) => [seat: number, RoomRequest]} choose
 */
function table(guests, taps, choose) {
  const copies = guests.map(() => Buffer.alloc(MOST_UPDATE_BYTES));
  const lengths = guests.map(({ view }, seat) => copies[seat].write(JSON.stringify(view ?? {})));
  let [turns, bytes, awaited, onAllHeard] = [0, 0, 0, () => {}];
  for (const [seat, guest] of guests.entries()) {
    guest.frames = [];
    pingLikeAPage(guest);
    taps[seat].onFrame = (data) => {
      if (data.length === PONG.length) return;
      // Only one seat hears of it, so the table would wait for the other five for ever.
      if (data.includes(REFUSAL)) throw new Error(`A move was refused: ${data}`);
      lengths[seat] = data.copy(copies[seat]);
      bytes += data.length;
      if (--awaited === 0) onAllHeard();
    };
  }
  return {
    updateBytes: () => bytes / (SEATS * turns),
    /** @returns {Promise<number>} The milliseconds from sending it until all have heard. */
    act() {
      const updates = copies.map((copy, seat) => copy.subarray(0, lengths[seat]));
      const [seat, request] = choose(updates, turns++);
      const sent = performance.now();
      guests[seat].send(request);
      awaited = SEATS;
      return new Promise((resolve) => {
        onAllHeard = () => resolve(performance.now() - sent);
      });
    },
  };
}

/** The options for guests' sockets, and a tap for each in the order that they are opened. */
function tapped() {
  /** @type {Tap[]} */
  const taps = [];
  /** @param {Parameters<Tap["connect"]>[0]} address */
  const createConnection = (address) => {
    taps.push(new Tap());
    return taps[taps.length - 1].connect(address);
  };
  return { taps, options: /** @type {import("ws").ClientOptions} */ ({ createConnection }) };
}

/**
 * One short value from a view, or from the changes to one if it is among them.
 * @param {Buffer} update
 * @param {string} before The text that leads up to it.
 */
function valueIn(update, before) {
  const found = update.indexOf(before);
  if (found < 0) return undefined;
  const start = found + before.length;
  const [value] = /\[.*?\]|\w+/.exec(update.toString("utf8", start, start + LONGEST_VALUE)) ?? [];
  return JSON.parse(String(value));
}

/** @param {string} url */
export async function realTable(url) {
  const { taps, options } = tapped();
  const guests = await startRoom(url, SEATS, {}, options);
  const seats = guests.map(() => ({ legal: [], isReady: false }));
  let step = 0;
  return table(guests, taps, (updates) => {
    step = valueIn(updates[0], 'step":') ?? step;
    for (const [index, seat] of seats.entries()) {
      seat.legal = valueIn(updates[index], 'legal":') ?? seat.legal;
      seat.isReady = valueIn(updates[index], 'is_ready":') ?? seat.isReady;
    }
    const seat = seats.findIndex(({ legal, isReady }) => legal.length > 0 && !isReady);
    const move = moveAmong(seats[seat].legal, step);
    if (!move) throw new Error(`No move in ${updates[seat]}`);
    return [seat, move];
  });
}

/** @param {string} url */
export async function relayTable(url) {
  const [room, { taps, options }] = [newRoomId(), tapped()];
  const guests = Array.from({ length: SEATS }, () => new Guest(url, room, options));
  await Promise.all(guests.map(({ opened }) => opened));
  return table(guests, taps, (_, step) => [
    step % SEATS,
    { act: { step, action: { type: "call" } } },
  ]);
}
