// The person's own hands in rooms. The room has its latest 2,000, and this browser keeps the latest
// of those that it has seen, for when the room is out of reach.

import { recall } from "./memory.js";

/** @import { RoomHand } from "../../../pkg/draw_poker.js" */
/** @import { Place } from "./place.js" */

/** @typedef {RoomHand & { room: string }} KeptHand */

const KEY = "draw-poker-rooms.hands";
const MOST_KEPT = 300;

/** @returns {KeptHand[]} Of every room, from the earliest. */
export function keptHands() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "[]");
  } catch {
    return [];
  }
}

/** @type {(room: string, hands: RoomHand[]) => void} */
function keep(room, hands) {
  // They were seen from a seat, which an erasure in another tab may have taken away.
  if (!recall().tokens.some(([id]) => id === room)) return;
  const elsewhere = keptHands().filter((hand) => hand.room !== room);
  const own = hands.slice(0, MOST_KEPT).map((hand) => ({ ...hand, room }));
  try {
    localStorage.setItem(KEY, JSON.stringify([...elsewhere, ...own.reverse()].slice(-MOST_KEPT)));
  } catch {}
}

export class RoomHands {
  #place;
  /** @type {Map<number, RoomHand>} */
  #known = new Map();
  /** @type {number | null | undefined} Where the room's earlier hands go on, or null at their end. */
  #next;

  /** @param {Place} place */
  constructor(place) {
    this.#place = place;
    for (const hand of keptHands()) if (hand.room === place.id) this.#known.set(hand.number, hand);
    place.on("room", ({ seen }) => seen && this.#add([seen]));
  }

  /** From the latest. */
  get all() {
    return [...this.#known.values()].sort((one, other) => other.number - one.number);
  }

  get mayHaveMore() {
    return this.#next !== null;
  }

  /** Fetches those that ended while this page was not there. */
  async catchUp() {
    const latestKnown = this.all[0]?.number ?? Infinity;
    this.#next = undefined;
    while ((await this.fetchMore()) && (this.#next ?? 0) > latestKnown);
  }

  /** Fetches one more page, and tells whether the room answered. */
  async fetchMore() {
    const page = this.#next !== null && (await this.#place.recall("hands", this.#next ?? null));
    if (!page) return false;
    this.#next = page.next;
    this.#add(page.hands);
    return true;
  }

  /** @param {RoomHand[]} hands */
  #add(hands) {
    for (const hand of hands) this.#known.set(hand.number, hand);
    if (hands.length > 0) keep(this.#place.id, this.all);
  }
}
