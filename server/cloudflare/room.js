// One room, as a Durable Object. It can be put to sleep between any two events, and then loses
// everything but its storage, its alarm, and its sockets with what is attached to them.

import { DurableObject } from "cloudflare:workers";
import {
  CLOSE_CODES,
  MOST_CONNECTIONS_A_ROOM,
  MOST_FRAME_BYTES,
  messageMeter,
  PING,
  PONG,
  TIME_TO_SPEAK_MS,
} from "../limits.js";
import { InternalRoom } from "./engine.js";
import { reasonFor, turnAway } from "./refusals.js";

/** @import { Refusal, RoomChange } from "../../pkg/draw_poker.js" */

/**
 * @typedef {object} Visitor What is attached to a socket.
 * @property {number} ticket
 * @property {string} address
 * @property {number} opened
 * @property {string} [key] Whose it is, once it has spoken to a room that exists.
 */

/** A hidden tab may be allowed its ping only once a minute. */
const SILENCE_MS = 150_000;

/** @type {(socket: WebSocket) => Visitor} */
const visitorAt = (socket) => socket.deserializeAttachment();

/** @extends {DurableObject<Env>} */
export class Room extends DurableObject {
  /** @type {InternalRoom | undefined} None if what is stored cannot be read. */
  #service;
  /** @type {WeakMap<WebSocket, ReturnType<typeof messageMeter>>} */
  #meters = new WeakMap();

  /**
   * @param {DurableObjectState} ctx
   * @param {Env} env
   */
  constructor(ctx, env) {
    super(ctx, env);
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    /** @type {string | undefined} */
    const record = ctx.storage.kv.get("room");
    try {
      this.#service = new InternalRoom(record);
    } catch (error) {
      console.error(`This room cannot be opened. ${error}`);
    }
    for (const socket of this.#sockets()) this.#recall(socket);
  }

  /** @param {Request} request */
  async fetch({ headers }) {
    if (!this.#service) return turnAway("damaged");
    await this.#dropDead();
    if (this.#sockets().length >= MOST_CONNECTIONS_A_ROOM) return turnAway("room-full");
    const [pages, ours] = Object.values(new WebSocketPair());
    const [ticket, address] = [String(headers.get("ticket")), String(headers.get("address"))];
    this.ctx.acceptWebSocket(ours, [ticket]);
    ours.serializeAttachment({ ticket: Number(ticket), address, opened: Date.now() });
    setTimeout(() => visitorAt(ours).key || this.#drop(ours), TIME_TO_SPEAK_MS);
    return new Response(null, { status: 101, webSocket: pages });
  }

  tickets() {
    return this.#sockets().map((socket) => visitorAt(socket).ticket);
  }

  /** @type {(socket: WebSocket, message: string | ArrayBuffer) => Promise<void>} */
  async webSocketMessage(socket, message) {
    if (socket.readyState !== WebSocket.OPEN) return;
    const meter = this.#meters.get(socket) ?? messageMeter();
    this.#meters.set(socket, meter);
    const verdict = meter();
    if (verdict === "cut-off") return this.#drop(socket, CLOSE_CODES.tooFast);
    if (verdict === "refuse") return socket.send(InternalRoom.refusal("too-fast"));
    if (typeof message !== "string") return socket.send(InternalRoom.refusal("malformed"));
    if (message.length > MOST_FRAME_BYTES) return this.#drop(socket, CLOSE_CODES.tooBig);

    const visitor = visitorAt(socket);
    await this.#follow((service) => service.hear(visitor.ticket, message, Date.now()), visitor);
    const key = this.#service?.exists() ? this.#service.key_of(visitor.ticket) : undefined;
    if (key !== visitor.key) socket.serializeAttachment({ ...visitor, key });
    await this.#dropDead();
  }

  /** @param {WebSocket} socket */
  webSocketClose(socket) {
    return this.#drop(socket);
  }

  /** @param {WebSocket} socket */
  webSocketError(socket) {
    return this.#drop(socket);
  }

  async alarm() {
    await this.#dropDead();
    await this.#follow((service) => service.wake(Date.now()));
  }

  /** @param {string} [ticket] */
  #sockets(ticket) {
    return this.ctx.getWebSockets(ticket).filter(({ readyState }) => readyState === WebSocket.OPEN);
  }

  /** @param {WebSocket} socket */
  #recall(socket) {
    const { ticket, key } = visitorAt(socket);
    if (key) this.#service?.recall(ticket, key);
  }

  /** @type {(socket: WebSocket, code?: number) => Promise<void>} */
  #drop(socket, code = CLOSE_CODES.normal) {
    // If its closing is what woke the room, the others have yet to be told that it was here.
    this.#recall(socket);
    const visitor = visitorAt(socket);
    socket.serializeAttachment({ ...visitor, key: undefined });
    if (socket.readyState !== WebSocket.CLOSED) socket.close(code);
    return this.#follow((service) => service.lose(visitor.ticket, Date.now()));
  }

  /** Pings are answered without waking the room, so silence is noticed when something else does. */
  async #dropDead() {
    for (const socket of this.#sockets()) {
      const pinged = this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime();
      if (Date.now() - (pinged ?? visitorAt(socket).opened) > SILENCE_MS) await this.#drop(socket);
    }
  }

  /**
   * Cloudflare holds the messages back until the change is stored, and drops them if it is not.
   * @type {(begin: (service: InternalRoom) => RoomChange | undefined, asker?: Visitor) => Promise<void>}
   */
  #follow(begin, asker) {
    // Nothing else may reach the engine between a happening's two calls.
    return this.ctx.blockConcurrencyWhile(async () => {
      const service = this.#service;
      if (!service) return;
      const change = begin(service);
      const failure = change && (await this.#make(change, service, asker).catch(reasonFor));
      const { kv } = this.ctx.storage;
      for (const [to, text] of service.finish(failure, Date.now(), (key) => kv.get(key))) {
        for (const socket of this.#sockets(String(to))) socket.send(text);
      }
      await this.#setAlarm(service.alarm()).catch(reasonFor);
    });
  }

  /** @type {(change: RoomChange, service: InternalRoom, asker?: Visitor) => Promise<Refusal | undefined>} */
  async #make(change, service, asker) {
    const { storage } = this.ctx;
    if (change === "delete") return storage.deleteAll().then(() => undefined);
    if (asker && !service.exists()) {
      const isAdmitted = await this.env.ADDRESSES.getByName(asker.address).admitRoom();
      if (!isAdmitted) return "too-many-rooms";
    }
    const [record, entries] = change;
    storage.transactionSync(() => {
      for (const [key, text] of [...entries, ["room", record]]) storage.kv.put(key, text);
    });
    return undefined;
  }

  /**
   * Setting it counts as a write, so one that is due sooner is left. Waking early does no harm.
   * @param {number | undefined} due
   */
  async #setAlarm(due) {
    const set = await this.ctx.storage.getAlarm();
    if (due !== undefined && (set === null || due < set)) await this.ctx.storage.setAlarm(due);
  }
}
