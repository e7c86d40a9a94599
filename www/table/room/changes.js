// After a connection's first view of a room, it is sent only what has changed.

/** @import { RoomReply, RoomView } from "../../../pkg/draw_poker.js" */

/** @typedef {Exclude<RoomReply, { changes: unknown }>} WholeReply */

/**
 * Gives a function for one connection's replies, which turns any changes into a whole view.
 * @returns {(reply: RoomReply) => WholeReply}
 */
export function viewKeeper() {
  /** @type {RoomView} */
  let view;
  return (reply) => {
    const whole = "changes" in reply ? { room: withChanges(view, reply.changes) } : reply;
    if ("room" in whole) view = whole.room;
    return whole;
  };
}

/**
 * @param {RoomView} view It is left as it is, for the felt may still be showing it.
 * @param {Record<string, unknown>} changes By their JSON Pointers.
 */
function withChanges(view, changes) {
  const changed = structuredClone(view);
  for (const [pointer, value] of Object.entries(changes)) {
    const [, ...path] = pointer.split("/");
    /** @type {any} */
    let parent = changed;
    for (const key of path.slice(0, -1)) parent = parent[key];
    parent[path[path.length - 1]] = value;
  }
  return changed;
}
