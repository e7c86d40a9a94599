// The socket to one room, which comes back by itself.

import { setWarnings } from "../../shell/notices.js";
import { hasAddress } from "../../shell/share.js";
import { viewKeeper } from "./changes.js";
import { tokenFor } from "./memory.js";
import { text } from "./text.js";

/** @import { RoomReply, RoomRequest } from "../../../pkg/draw_poker.js" */
/** @import { WholeReply } from "./changes.js" */

const VERSION = 2;
/** A connection can die without closing, as when a phone sleeps. */
const PING_MS = 15_000;
const [PING, PONG] = ["ping", "pong"];
/** How long the server has to answer anything. */
const ANSWER_MS = 6_000;
const RETRY_MS = [250, 500, 1_000, 2_000, 4_000];
/** After being turned away. Asking sooner would only use up more of what has run out. */
const PATIENT_RETRY_MS = 20_000;

/** @typedef {Extract<RoomReply, { refused: unknown }>["refused"]["reason"]} Reason */

/**
 * @typedef {object} Listener
 * @property {() => RoomRequest} greeting What each new socket says first.
 * @property {(reply: WholeReply) => unknown} hear
 * @property {(reason?: Reason) => unknown} lost With the reason, if the server turned the page away.
 */

/**
 * @param {string} id
 * @param {Listener} listener
 * @param {AbortSignal} signal
 * @returns {(request: RoomRequest) => void} Never keeps a request for later, when it could be wrong.
 */
export function connect(id, listener, signal) {
  const address = new URL(`rooms/${id}`, location.href).href.replace(/^http/, "ws");
  const [token, makeWhole] = [tokenFor(id), viewKeeper()];
  /** @type {WebSocket | undefined} */
  let socket;
  /** @type {Reason | undefined} A refusal that is all that this socket has heard. */
  let turnedAway;
  let failures = 0;
  let timer = 0;

  /** @type {(ms: number, then: () => void) => void} */
  const after = (ms, then) => {
    clearTimeout(timer);
    timer = window.setTimeout(then, ms);
  };
  const hangUp = () => {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
    socket = undefined;
  };
  const dialLater = () => {
    const usual = RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)];
    after(turnedAway ? PATIENT_RETRY_MS : usual, dial);
  };
  const retry = () => {
    hangUp();
    dialLater();
    listener.lost(turnedAway);
  };
  /** A browser does not say why a socket would not open, so the server is asked. */
  const findOutWhy = async () => {
    hangUp();
    const server = await askServer();
    if (signal.aborted || socket) return;
    warnOfAddress(server === "barred");
    if (server === "out-of-quota") turnedAway = server;
    if (server === "barred") dialLater();
    else retry();
  };
  /** @param {string} message */
  const say = (message) => {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(message);
    after(ANSWER_MS, retry);
  };
  /** @param {RoomRequest} request */
  const send = (request) => say(JSON.stringify({ version: VERSION, token, request }));
  /** @type {(message: string, isFirst: boolean) => void} */
  const hear = (message, isFirst) => {
    clearTimeout(timer);
    if (message === PONG) return;
    /** @type {{ version: number, reply: RoomReply }} */
    const { version, reply } = JSON.parse(message);
    if (version !== VERSION)
      return void listener.hear({ refused: { reason: "other-version", message } });
    turnedAway = isFirst && "refused" in reply ? reply.refused.reason : undefined;
    if (!turnedAway) failures = 0;
    listener.hear(makeWhole(reply));
  };
  function dial() {
    const dialled = new WebSocket(address);
    let heard = 0;
    [socket, turnedAway] = [dialled, undefined];
    dialled.onopen = () => {
      dialled.onclose = retry;
      warnOfAddress(false);
      send(listener.greeting());
    };
    dialled.onmessage = ({ data }) => hear(data, heard++ === 0);
    dialled.onclose = findOutWhy;
    after(ANSWER_MS, retry);
  }

  const check = () => {
    if (!document.hidden) socket ? send("hello") : dial();
  };
  const pinging = setInterval(() => say(PING), PING_MS);
  document.addEventListener("visibilitychange", check, { signal });
  for (const event of ["online", "offline"]) addEventListener(event, check, { signal });
  signal.addEventListener("abort", () => {
    clearInterval(pinging);
    hangUp();
    warnOfAddress(false);
  });
  dial();
  return send;
}

/** @param {boolean} isBarred */
function warnOfAddress(isBarred) {
  const warning = { id: "barred-address", message: () => text().barred(location.host) };
  setWarnings("room-address", isBarred ? [warning] : []);
}

/**
 * Asks the site for a room's id, and for an address that guests can open if this one is private.
 * Or else says why it has no rooms: `barred` means that it refuses the address that this page is at.
 * @returns {Promise<{ id: string, address?: string } | "absent" | "barred" | "out-of-quota">}
 */
export async function askServer() {
  if (!hasAddress) return "absent";
  try {
    // A POST names the page's origin, as a socket does.
    const options = { method: "POST", signal: AbortSignal.timeout(ANSWER_MS) };
    const response = await fetch("rooms/new", options);
    // Cloudflare answers so by itself, once the day's requests are spent.
    const isCloudflare = response.headers.get("server") === "cloudflare";
    if (isCloudflare && response.status === 429) return "out-of-quota";
    const { id, address, isBarred } = await response.json();
    return isBarred ? "barred" : id ? { id, address } : "absent";
  } catch {
    return "absent";
  }
}
