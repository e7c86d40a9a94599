// One connection, and the limits that keep it from harming the others.

import { CLOSE_CODES, messageMeter, PING, PONG } from "./limits.js";

/** @import { WebSocket } from "ws" */
/** @import { Engine, Room, Visitor } from "./room.js" */

/** What may wait for a slow reader. It is then cut off, and catches up when it connects again. */
const MOST_UNREAD_BYTES = 512_000;
/** A connection can die without closing. One that is silent for this long is asked if it has. */
const SILENCE_MS = 20_000;
const PARTING_MS = 1_000;

/**
 * Stops listening at once, but leaves time for the refusals to arrive, which a reset would discard.
 * @param {WebSocket} socket
 */
function cutOff(socket) {
  socket.close(CLOSE_CODES.tooFast, "too many messages");
  socket.pause();
  setTimeout(() => socket.terminate(), PARTING_MS);
}

/**
 * A browser answers the protocol's own ping even for a tab whose timers it has slowed.
 * @param {WebSocket} socket
 */
function watchForDeath(socket) {
  let hasBeenAsked = false;
  const timer = setInterval(() => {
    if (hasBeenAsked) return socket.terminate();
    hasBeenAsked = true;
    socket.ping();
  }, SILENCE_MS);
  const isAlive = () => {
    hasBeenAsked = false;
    timer.refresh();
  };
  socket.on("message", isAlive).on("pong", isAlive);
  socket.on("close", () => clearInterval(timer));
}

/** @type {(socket: WebSocket, room: Room, engine: Engine, visitor: Omit<Visitor, "send">) => void} */
export function attend(socket, room, { InternalRoom }, { onHeard, mayCreate }) {
  /** @param {string} text */
  const send = (text) => {
    if (socket.bufferedAmount > MOST_UNREAD_BYTES) socket.terminate();
    else socket.send(text);
  };
  const connection = room.enter({ send, onHeard, mayCreate });

  const meter = messageMeter();
  socket.on("message", (data, isBinary) => {
    if (socket.readyState !== socket.OPEN) return;
    const [verdict, text] = [meter(), String(data)];
    if (verdict === "cut-off") cutOff(socket);
    else if (verdict === "refuse") send(InternalRoom.refusal("too-fast"));
    else if (isBinary) send(InternalRoom.refusal("malformed"));
    else if (text === PING) send(PONG);
    else connection.hear(text);
  });
  socket.on("close", connection.leave);
  watchForDeath(socket);
}
