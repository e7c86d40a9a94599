// The Worker with a meter on it, for tests and measurements. It counts what Cloudflare would bill,
// can run out as the free plan does, and has a clock that can be moved on.
//
// `rooms/meter` gives the counts. Its query can hold `spent`, or `wait` in milliseconds with a `room`.

import worker, { Address as PlainAddress, Room as PlainRoom } from "./worker.js";

const meter = { requests: 0, messages: 0, rowsWritten: 0, rowsRead: 0, wakings: 0 };
let isSpent = false;
let ahead = 0;
const realNow = Date.now;
Date.now = () => realNow() + ahead;

/** @type {(object: any, method: string, note: () => unknown) => void} */
function before(object, method, note) {
  const real = object[method].bind(object);
  object[method] = (/** @type {unknown[]} */ ...args) => {
    note();
    return real(...args);
  };
}

/** @type {(ctx: any) => any} */
function metered(ctx) {
  const write = () => {
    if (isSpent) throw new Error("Exceeded allowed rows written in Durable Objects free tier.");
    meter.rowsWritten++;
  };
  before(ctx.storage.kv, "put", write);
  before(ctx.storage, "setAlarm", write);
  before(ctx.storage.kv, "get", () => meter.rowsRead++);
  before(ctx.storage, "getAlarm", () => meter.rowsRead++);
  return ctx;
}

/** @type {(prototype: any, counts: Record<string, keyof typeof meter>) => void} */
function countCalls(prototype, counts) {
  for (const [method, count] of Object.entries(counts)) {
    const real = prototype[method];
    prototype[method] = function (/** @type {unknown[]} */ ...args) {
      meter[count]++;
      return real.apply(this, args);
    };
  }
}

export class Address extends PlainAddress {
  /** @param {ConstructorParameters<typeof PlainAddress>} args */
  constructor(...[ctx, env]) {
    super(metered(ctx), env);
  }
}

export class Room extends PlainRoom {
  /** @param {ConstructorParameters<typeof PlainRoom>} args */
  constructor(...[ctx, env]) {
    // The pages would have pinged during the time that was skipped.
    ctx.getWebSocketAutoResponseTimestamp = () => new Date(Date.now());
    super(metered(ctx), env);
    meter.wakings++;
  }

  /** Rings the alarm, if the time that was skipped has brought it due. */
  async catchUp() {
    const due = await this.ctx.storage.getAlarm();
    meter.rowsRead--;
    if (due === null || due > Date.now()) return;
    await this.ctx.storage.deleteAlarm();
    await this.alarm();
  }
}

countCalls(Address.prototype, { admitSocket: "requests", admitRoom: "requests" });
countCalls(Room.prototype, {
  fetch: "requests",
  alarm: "requests",
  tickets: "requests",
  webSocketClose: "requests",
  webSocketMessage: "messages",
});

export default {
  /** @type {typeof worker.fetch} */
  async fetch(request, env) {
    const { pathname, searchParams } = new URL(request.url);
    if (pathname !== "/rooms/meter") return worker.fetch(request, env);
    if (searchParams.has("spent")) isSpent = searchParams.get("spent") === "true";
    ahead += Number(searchParams.get("wait"));
    const room = searchParams.get("room");
    const rooms = /** @type {DurableObjectNamespace<Room>} */ (env.ROOMS);
    if (room) await rooms.getByName(room).catchUp();
    return Response.json(meter);
  },
};
