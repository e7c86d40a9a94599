/** What `server/deploy.js` has Cloudflare give the Worker. */
interface Env {
  ROOMS: DurableObjectNamespace<import("./room.js").Room>;
  ADDRESSES: DurableObjectNamespace<import("./address.js").Address>;
  LIMITS: typeof import("../limits.js").USUAL_LIMITS;
}
