// Telling a page why Cloudflare will not serve it.

import { CLOSE_CODES } from "../limits.js";
import { InternalRoom } from "./engine.js";

/** @import { Refusal } from "../../pkg/draw_poker.js" */

/**
 * A spent allowance has no code, only words: "Exceeded allowed … in Durable Objects free tier."
 * @type {(error: unknown) => Refusal}
 */
export function reasonFor(error) {
  console.error(error);
  return /free tier/i.test(String(error)) ? "out-of-quota" : "not-saved";
}

/**
 * A browser hides a refused socket's status from the page, so it is opened to give the reason.
 * @param {Refusal} reason
 */
export function turnAway(reason) {
  const [pages, ours] = Object.values(new WebSocketPair());
  ours.accept();
  ours.send(InternalRoom.refusal(reason));
  ours.close(CLOSE_CODES.normal);
  return new Response(null, { status: 101, webSocket: pages });
}
