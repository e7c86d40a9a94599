// The ways into a room: asking for an id, and opening a socket.

import { WebSocketServer } from "ws";
import { isLoopback, isOwnPage } from "./addresses.js";
import { complain, withFlag } from "./command.js";
import { Doorstep } from "./doorstep.js";
import { onWebSocket } from "./http.js";
import { MOST_CONNECTIONS_A_ROOM, MOST_FRAME_BYTES } from "./limits.js";
import { newRoomId, roomAt } from "./room-id.js";
import { attend } from "./socket.js";
import { addressOf } from "./visitors.js";

/** @import { IncomingMessage, Server, ServerResponse } from "node:http" */
/** @import { Duplex } from "node:stream" */
/** @import { WebSocket } from "ws" */
/** @import { Refusal } from "../pkg/draw_poker.js" */
/** @import { Engine } from "./room.js" */
/** @import { Rooms } from "./rooms.js" */
/** @import { Visitors } from "./visitors.js" */

export class Entrance {
  #rooms;
  #visitors;
  #engine;
  #origins;
  #guestAddress;
  #doorstep = new Doorstep();
  #sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_FRAME_BYTES });

  /**
   * @param {object} parts
   * @param {Rooms} parts.rooms
   * @param {Visitors} parts.visitors
   * @param {Engine} parts.engine
   * @param {string[]} parts.origins Those that the game is known to be served from.
   * @param {string | undefined} parts.guestAddress One that others can open.
   */
  constructor({ rooms, visitors, engine, origins, guestAddress }) {
    this.#rooms = rooms;
    this.#visitors = visitors;
    this.#engine = engine;
    this.#origins = origins;
    this.#guestAddress = guestAddress;
  }

  /**
   * A browser hides from a page why its socket was refused, so the page learns that here too.
   * @type {(request: IncomingMessage, response: ServerResponse) => void}
   */
  offerRoom(request, response) {
    // Only a page on this machine is told the address: others have one that works already.
    const isHere = isLoopback(request.headers.host?.replace(/:\d+$/, "") ?? "");
    const offer = {
      id: newRoomId(),
      address: isHere ? this.#guestAddress : undefined,
      isBarred: !this.#admits(request),
    };
    const headers = { "cache-control": "no-store", "content-type": "application/json" };
    response.writeHead(200, headers).end(JSON.stringify(offer));
  }

  /** @param {Server} server */
  acceptSockets(server) {
    onWebSocket(server, (request, stream, head) => {
      const id = roomAt(request.url ?? "");
      if (!id) return refuse(stream, "404 Not Found");
      if (!this.#admits(request)) return refuse(stream, "403 Forbidden");
      this.#sockets.handleUpgrade(request, stream, head, (socket) =>
        this.#showIn(socket, id, addressOf(request)),
      );
    });
  }

  /** @param {IncomingMessage} request */
  #admits({ headers }) {
    if (isOwnPage(headers, this.#origins)) return true;
    const { origin = "" } = headers;
    // Anyone can send this header, so only a plain address is put in a command for pasting.
    if (/^https?:\/\/[\w.:[\]-]{1,260}$/.test(origin)) {
      complain(
        `A page at ${origin} asked for a room, and that address is not allowed. If it is this server's own, start again with: ${withFlag(`--origin ${origin}`)}`,
      );
    }
    return false;
  }

  /** @type {(socket: WebSocket, id: string, address: string) => void} */
  #showIn(socket, id, address) {
    // The library has already closed it, with a code that gives the cause.
    socket.on("error", () => {});
    const onHeard = this.#doorstep.hold(socket);
    /** @param {Refusal} reason */
    const turnAway = (reason) => {
      socket.send(this.#engine.InternalRoom.refusal(reason));
      socket.close();
    };
    if (!this.#visitors.admitSocket(address, socket)) return turnAway("too-many-connections");
    const room = this.#rooms.find(id);
    if (typeof room === "string") return turnAway(room);
    if (room.size >= MOST_CONNECTIONS_A_ROOM) return turnAway("room-full");
    const mayCreate = () => this.#visitors.admitRoom(address);
    attend(socket, room, this.#engine, { onHeard, mayCreate });
  }
}

/** @type {(stream: Duplex, status: string) => void} */
function refuse(stream, status) {
  stream.on("error", () => stream.destroy());
  stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
}
