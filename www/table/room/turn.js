// What one person is told and offered during a game.

import { text as tableText } from "../text.js";
import { hasEnded, memberOf, playerOf, self } from "./members.js";
import { text } from "./text.js";

/** @import { RoomGame, RoomView, TableView } from "../../../pkg/draw_poker.js" */
/** @import { Offer } from "../actions.js" */
/** @import { Send } from "./screen.js" */

/** @typedef {RoomView & { game: RoomGame }} GameView */

/** @param {GameView} view */
export const isDue = (view) =>
  view.game.seats[view.game.table.turn ?? -1] === view.you && self(view).presence !== "sitting-out";

/**
 * From the start of the draw, so that nobody has to wait for their turn to choose.
 * @param {TableView} table
 */
export function mayMark({ phase, seat, seats, draws, draws_left }) {
  if (phase !== "draw" || seat === null || seats[seat].folded) return false;
  return seats[seat].draws.length + draws_left === draws;
}

/**
 * Where a person stands who is not simply playing, or nothing.
 * @param {GameView} view
 */
export function standingOf(view) {
  const { seat, place, presence } = self(view);
  const { table, is_last, owed_blind } = view.game;
  const { status } = text();
  if (hasEnded(view)) return "";
  if (is_last) return status.lastHand;
  if (seat === null) return status.watching(view.settings.tournament);
  if (place !== null) return status.knockedOut;
  if (presence === "sitting-out") return status.sittingOut(view.settings.tournament);
  if (presence === "finishing") return status.finishing;
  if (table.phase === "done" && view.wait === null) return status.tooFew;
  if (owed_blind?.is_waiting) return status.waitsForBlind;
  if (owed_blind) return status.posts(table.big_blind);
  return table.phase === "done" || table.seat !== null ? "" : status.nextHand;
}

/**
 * What the table is waiting for, or nothing.
 * @param {GameView} view
 */
export function waitOf(view) {
  const { table, seats, is_ready } = view.game;
  if (table.turn === null) {
    return view.wait === null ? "" : is_ready ? text().waitingForOthers : text().nextDeal;
  }
  const id = seats[table.turn];
  return id === view.you ? "" : text().waitingFor(playerOf(memberOf(view, id)).name);
}

/**
 * The buttons of someone who is not due.
 * @param {GameView} view
 * @param {{ send: Send, review: () => unknown, showStandings: () => unknown }} deeds
 * @returns {Offer[]}
 */
export function offersAside(view, { send, review, showStandings }) {
  const { table, top_up, is_ready, is_last, owed_blind } = view.game;
  const { buttons } = tableText();
  const { seat, place, presence, stack } = self(view);
  const isOver = table.phase === "done";
  /** @type {Offer} */
  const look = isOver && [buttons.review, review];
  if (hasEnded(view)) return [look, [text().finalStandings, showStandings]];
  if (seat === null || place !== null || (is_last && table.seats[seat].folded)) return [look];
  if (presence !== "playing") return [look, [text().comeBack, () => send("come_back")]];

  /** @type {Offer} */
  const blind = owed_blind !== null && [
    owed_blind.is_waiting ? text().post(table.big_blind) : text().waitForBlind,
    () => send({ wait_for_blind: !owed_blind.is_waiting }),
  ];
  if (!isOver || view.wait === null) return [look, false, blind];
  const ready = (/** @type {boolean} */ top_up) => () => send({ ready: { top_up } });
  return [
    look,
    !is_ready && [buttons.nextHand, ready(false)],
    blind || (top_up > 0 && stack > 0 && [buttons.topUp(top_up), ready(true)]),
  ];
}
