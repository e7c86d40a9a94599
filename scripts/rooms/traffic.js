// Six sockets at one table, for the load command. They do the same work for either server.

import { PING, PONG } from "../../server/limits.js";
import { newRoomId } from "../../server/room-id.js";
import { Guest, nextMove, startRoom } from "./guest.js";

/** @import { RoomRequest } from "../../pkg/draw_poker.js" */

const SEATS = 6;
const PING_MS = 15_000;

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
 * @param {(updates: Buffer[], turn: number) => [seat: number, RoomRequest]} choose
 */
function table(guests, choose) {
  /** @type {Buffer[]} */
  const updates = guests.map(({ frames }) => Buffer.from(frames.at(-1) ?? ""));
  let [turns, bytes, awaited, onAllHeard] = [0, 0, 0, () => {}];
  for (const [seat, guest] of guests.entries()) {
    guest.frames = [];
    pingLikeAPage(guest);
    guest.socket.removeAllListeners("message").on("message", (/** @type {Buffer} */ data) => {
      if (data.length === PONG.length) return;
      updates[seat] = data;
      bytes += data.length;
      if (--awaited === 0) onAllHeard();
    });
  }
  return {
    updateBytes: () => bytes / (SEATS * turns),
    /** @returns {Promise<void>} */
    act() {
      const [seat, request] = choose(updates, turns++);
      guests[seat].send(request);
      awaited = SEATS;
      return new Promise((resolve) => {
        onAllHeard = resolve;
      });
    },
  };
}

/** @param {string} url */
export async function realTable(url) {
  return table(await startRoom(url, SEATS), (updates) => {
    const hasMove = (/** @type {Buffer} */ update) =>
      !update.includes('"legal":[]') && !update.includes('"is_ready":true');
    const seat = updates.findIndex(hasMove);
    const move = nextMove(JSON.parse(String(updates[seat])).reply.room);
    if (!move) throw new Error(`No move in ${updates[seat]}`);
    return [seat, move];
  });
}

/** @param {string} url */
export async function relayTable(url) {
  const room = newRoomId();
  const guests = Array.from({ length: SEATS }, () => new Guest(url, room));
  await Promise.all(guests.map(({ opened }) => opened));
  return table(guests, (_, step) => [step % SEATS, { act: { step, action: { type: "call" } } }]);
}
