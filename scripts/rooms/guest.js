// A person in a room, as a program.

import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { MESSAGES_A_SECOND, PONG } from "../../server/limits.js";
import { newRoomId } from "../../server/room-id.js";
import { viewKeeper } from "../../www/table/room/changes.js";

/** @import { Past, RoomRequest, RoomSettings, RoomView } from "../../pkg/draw_poker.js" */

/** @type {RoomSettings} */
export const SETTINGS = { limit: "fixed", tournament: false, level: "casual", clock: null };

export class Guest {
  /** @type {RoomView | undefined} */
  view;
  /** @type {string[]} The reasons. */
  refusals = [];
  /** @type {string[]} */
  frames = [];
  #onChange = () => {};

  /**
   * @param {string} url The server's.
   * @param {string} room
   * @param {{ token?: string } & import("ws").ClientOptions} [options]
   */
  constructor(url, room, { token = randomBytes(16).toString("hex"), ...options } = {}) {
    this.room = room;
    this.token = token;
    this.socket = new WebSocket(new URL(`rooms/${room}`, url), options);
    this.opened = once(this.socket, "open");
    this.socket.on("error", () => {});
    this.socket.on("close", () => this.#onChange());
    const makeWhole = viewKeeper();
    this.socket.on("message", (data) => {
      if (String(data) === PONG) return;
      const reply = makeWhole(JSON.parse(String(data)).reply);
      this.frames.push(String(data));
      if ("refused" in reply) this.refusals.push(reply.refused.reason);
      if ("room" in reply) this.view = reply.room;
      this.#onChange();
    });
  }

  get step() {
    return this.view?.step ?? 0;
  }

  /**
   * The replies of one kind that it has had.
   * @param {string} kind
   */
  replies(kind) {
    return this.frames.flatMap((frame) => JSON.parse(frame).reply[kind] ?? []);
  }

  /** @param {RoomRequest} request */
  send(request) {
    this.socket.send(JSON.stringify({ version: 2, token: this.token, request }));
  }

  /**
   * Rejects if the socket closes first.
   * @param {() => unknown} holds
   * @returns {Promise<void>}
   */
  until(holds) {
    return new Promise((resolve, reject) => {
      this.#onChange = () => {
        if (holds()) resolve();
        else if (this.socket.readyState === WebSocket.CLOSED) reject(new Error("closed"));
      };
      this.#onChange();
    });
  }

  /**
   * Sends a request, and gives the reason if the next frame is a refusal.
   * @param {RoomRequest} request
   */
  async ask(request) {
    await this.opened;
    const [frames, refusals] = [this.frames.length, this.refusals.length];
    this.send(request);
    await this.until(() => this.frames.length > frames);
    return this.refusals[refusals];
  }

  /** @param {Exclude<Past, "chat">} page */
  async recall(page) {
    const [kind] = Object.keys(page);
    const had = this.replies(kind).length;
    this.send({ recall: page });
    await this.until(() => this.replies(kind).length > had);
    return this.replies(kind)[had];
  }
}

/**
 * What moves the game on for this viewer, if anything does: a call, a check, a draw or the next hand.
 * @param {RoomView | undefined} view
 * @returns {RoomRequest | undefined}
 */
export function nextMove(view) {
  if (!view?.game) return undefined;
  const { step, game } = view;
  if (!game.seats.includes(view.you) || game.is_ready) return undefined;
  return moveAmong(game.table.legal, step);
}

/** @type {(legal: string[], step: number) => RoomRequest | undefined} */
export function moveAmong(legal, step) {
  if (legal.includes("next-hand")) return { ready: { top_up: false } };
  if (legal.includes("draw")) return { act: { step, action: { type: "draw", discard: [0, 1] } } };
  const type = /** @type {const} */ (["call", "check"]).find((open) => legal.includes(open));
  return type && { act: { step, action: { type } } };
}

/**
 * Creates a room, seats this many and starts. The first is the host.
 * @type {(url: string, people: number, settings?: Partial<RoomSettings>, options?: import("ws").ClientOptions) => Promise<Guest[]>}
 */
export async function startRoom(url, people, settings, options) {
  const room = newRoomId();
  /** @type {Guest[]} */
  const guests = [];
  for (let seat = 0; seat < people; seat++) {
    const [guest, name] = [new Guest(url, room, options), `Player ${seat + 1}`];
    const refusal = await guest.ask(
      seat ? { join: { name } } : { create: { name, settings: { ...SETTINGS, ...settings } } },
    );
    if (refusal) throw new Error(refusal);
    guests.push(guest);
  }
  guests[0].send({ host: "start" });
  await Promise.all(guests.map((guest) => guest.until(() => guest.view?.game)));
  return guests;
}

/**
 * Makes one move, and waits until everyone has heard of it.
 * @param {Guest[]} guests
 */
export async function moveOn(guests) {
  const heard = guests.map(({ view }) => view);
  const mover = guests.find(({ view }) => nextMove(view));
  const move = nextMove(mover?.view);
  if (!mover || !move) throw new Error("Nobody has a move");
  await makeMove(mover, move);
  const { step } = mover;
  await Promise.all(
    guests.map((guest, index) =>
      guest.until(() => guest.view !== heard[index] && guest.step >= step),
    ),
  );
}

/**
 * A program can play faster than a server lets anyone, and then waits and tries again.
 * @type {(mover: Guest, move: RoomRequest) => Promise<void>}
 */
async function makeMove(mover, move) {
  const before = mover.step;
  // Other news may be on its way, so a new view is not enough.
  const isMade = () => mover.step > before || mover.view?.game?.is_ready;
  for (;;) {
    const refusals = mover.refusals.length;
    mover.send(move);
    await mover.until(() => isMade() || mover.refusals.length > refusals);
    if (isMade()) return;
    if (mover.refusals[refusals] !== "too-fast") throw new Error(mover.refusals[refusals]);
    await sleep(1_000 / MESSAGES_A_SECOND);
  }
}

/**
 * Plays out the hand on the table, or if that is over, the next.
 * @param {Guest[]} guests
 */
export async function playHand(guests) {
  const isOver = () => guests[0].view?.game?.table.phase === "done";
  while (isOver()) await moveOn(guests);
  while (!isOver()) await moveOn(guests);
}
