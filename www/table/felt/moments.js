// What happened between two frames, as the things that can be seen or heard to happen.

import { isShowdown } from "./outcome.js";

/** @import { TableView } from "../../../pkg/draw_poker.js" */

/**
 * @typedef {object} Moment
 * @property {"deal" | "check" | "fold" | "draw" | "bet" | "collect" | "show" | "win"} type
 *   `bet` is any chips put out, and `collect` their going into the pot.
 * @property {number} seat
 * @property {number} amount Of cards or of chips.
 */

/** @type {(before: TableView, after: TableView) => boolean} */
const isSameHand = (before, after) =>
  before.hand === after.hand &&
  before.deals === after.deals &&
  before.actions.length <= after.actions.length;

/**
 * @param {TableView} before
 * @param {TableView} after Any number of actions later, or in another hand.
 * @returns {Moment[]}
 */
export function momentsBetween(before, after) {
  /** @type {(type: Moment["type"], amountAt: (seat: number) => number) => Moment[]} */
  const atSeats = (type, amountAt) =>
    after.seats
      .map((_, seat) => ({ type, seat, amount: amountAt(seat) }))
      .filter(({ amount }) => amount > 0);
  const ending = [
    ...atSeats("show", (seat) =>
      isShowdown(after) && !after.seats[seat].folded && after.seats[seat].cards
        ? after.hand_size
        : 0,
    ),
    ...atSeats("win", (seat) => after.seats[seat].won),
  ];
  if (!isSameHand(before, after)) {
    return [
      ...atSeats("deal", (seat) => (after.seats[seat].out ? 0 : after.hand_size)),
      ...atSeats("bet", (seat) => after.seats[seat].bet),
      ...ending,
    ];
  }

  const actions = after.actions.slice(before.actions.length).map(({ seat, type, amount }) => {
    const moment = type === "check" || type === "fold" || type === "draw" ? type : "bet";
    return /** @type {Moment} */ ({ type: moment, seat, amount });
  });
  if (before.phase === after.phase) return actions;
  /** @param {number} seat */
  const putOut = (seat) =>
    actions.findLast((moment) => moment.type === "bet" && moment.seat === seat)?.amount ??
    before.seats[seat].bet;
  return [...actions, ...atSeats("collect", putOut), ...ending];
}
