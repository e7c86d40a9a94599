// The way into the rooms on Cloudflare. The site's files are served without it.

import { networkOf } from "../limits.js";
import { newRoomId, roomAt } from "../room-id.js";
import { reasonFor, turnAway } from "./refusals.js";

export { Address } from "./address.js";
export { Room } from "./room.js";

/** @type {(request: Request, env: Env, id: string) => Promise<Response>} */
async function enter(request, env, id) {
  const address = networkOf(request.headers.get("cf-connecting-ip") ?? "");
  const ticket = await env.ADDRESSES.getByName(address).admitSocket(id);
  if (ticket === undefined) return turnAway("too-many-connections");
  const headers = { upgrade: "websocket", address, ticket: String(ticket) };
  return env.ROOMS.getByName(id).fetch(request.url, { headers });
}

/** @satisfies {ExportedHandler<Env>} */
export default {
  async fetch(request, env) {
    const { origin, pathname } = new URL(request.url);
    const isBarred = (request.headers.get("origin") ?? origin) !== origin;
    if (pathname === "/rooms/new") {
      const headers = { "cache-control": "no-store" };
      return Response.json({ id: newRoomId(), isBarred }, { headers });
    }
    const id = roomAt(pathname);
    const isSocket = request.headers.get("upgrade")?.toLowerCase() === "websocket";
    if (!id || !isSocket) return new Response("Not found", { status: 404 });
    if (isBarred) return new Response("Forbidden", { status: 403 });
    return enter(request, env, id).catch((error) => turnAway(reasonFor(error)));
  },
};
