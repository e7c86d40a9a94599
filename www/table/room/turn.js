// What one person is told and offered during a game.

import { text as games } from "../games/text.js";
import { playerOf } from "../players.js";
import { text as tableText } from "../text.js";
import { memberOf, self } from "./members.js";
import { text } from "./text.js";

/** @import { Plan, Planning, RoomGame, RoomView } from "../../../pkg/draw_poker.js" */
/** @import { Offer } from "../actions.js" */
/** @import { Send } from "./place.js" */

/** @typedef {RoomView & { game: RoomGame }} GameView */

/**
 * @typedef {object} Deeds
 * @property {Send} send
 * @property {(() => unknown) | undefined} review If the person was in the hand that has ended.
 * @property {() => unknown} choose
 * @property {() => unknown} showStandings
 */

/** @type {(view: GameView, id: number | null) => string} */
const nameOf = (view, id) => playerOf(memberOf(view, id)).name;

/**
 * Where a person stands who is not simply playing, or nothing.
 * @param {GameView} view
 */
export function standingOf(view) {
  const { seat, place, presence, stack } = self(view);
  const { table, has_ended, is_paused, is_last, is_broke, owed_blind, top_up, rebuys_left } =
    view.game;
  const { status } = text();
  if (has_ended) return "";
  if (is_paused) return status.paused;
  if (is_last) return status.lastHand;
  if (seat === null) return status.watching(view.settings.tournament);
  if (place !== null || is_broke) return status.knockedOut;
  if (presence === "sitting-out") return status.sittingOut(view.settings.tournament);
  if (presence === "finishing") return status.finishing;
  if (table.phase === "done" && view.wait === null && !view.trouble) return status.tooFew;
  if (stack === 0 && top_up > 0) return status.rebuys(top_up, rebuys_left);
  if (owed_blind?.is_waiting) return status.waitsForBlind;
  if (owed_blind) return status.posts(table.big_blind);
  return table.phase === "done" || table.seat !== null ? "" : status.nextHand;
}

/**
 * What the table is waiting for, or nothing.
 * @param {GameView} view
 */
export function waitOf(view) {
  const { table, seats, is_ready, is_paused, chooser } = view.game;
  if (table.turn !== null) {
    const id = seats[table.turn];
    return id === view.you || is_paused ? "" : text().waitingFor(nameOf(view, id));
  }
  if (view.wait === null) return "";
  if (is_ready) return text().waitingForOthers;
  if (chooser === null) return text().nextDeal;
  return chooser === view.you ? text().youChoose : text().theyChoose(nameOf(view, chooser));
}

/** @type {(view: GameView, planning: Planning, send: Send) => Offer[]} */
function plansAhead({ step }, { price, chosen }, send) {
  /** @type {(label: string, plan: Plan) => Offer} */
  const offer = (label, plan) => [
    label,
    () => send({ plan: { step, plan: plan === chosen ? null : plan } }),
    plan === chosen ? "ticked" : "unticked",
  ];
  return [
    offer(text().checkFold, "check-fold"),
    price > 0 && offer(tableText().buttons.call(price), "call"),
  ];
}

/**
 * The main and the right button, for someone who wants the next hand.
 * @type {(view: GameView, deeds: Deeds) => Offer[]}
 */
function towardNextHand(view, { send, choose }) {
  const { table, top_up, is_ready, owed_blind, chooser } = view.game;
  const { buttons } = tableText();
  /** @type {Offer} */
  const blind = owed_blind !== null && [
    owed_blind.is_waiting ? text().post(table.big_blind) : text().waitForBlind,
    () => send({ wait_for_blind: !owed_blind.is_waiting }),
  ];
  if (table.phase !== "done" || view.wait === null) return [false, blind];
  const ready = (/** @type {boolean} */ top_up) => () => send({ ready: { top_up } });
  if (chooser === view.you) {
    const deal = text().deal(games().names[view.choice ?? table.variant]);
    return [!is_ready && [deal, ready(false)], [text().otherGame, choose]];
  }
  return [
    !is_ready && [buttons.nextHand, ready(false)],
    blind || (top_up > 0 && self(view).stack > 0 && [buttons.topUp(top_up), ready(true)]),
  ];
}

/**
 * The buttons of someone who is not due.
 * @type {(view: GameView, deeds: Deeds) => Offer[]}
 */
export function offersAside(view, deeds) {
  const { table, planning, has_ended, is_last, is_broke } = view.game;
  const { send, review, showStandings } = deeds;
  const { seat, place } = self(view);
  /** @type {Offer} */
  const look = view.may.includes("show")
    ? [text().show, () => send({ show: { hand: table.hand } })]
    : review !== undefined && [tableText().buttons.review, review];
  if (has_ended) return [look, [text().finalStandings, showStandings]];
  if (view.may.includes("resume")) return [look, [text().resume, () => send({ host: "resume" })]];
  if (planning) return plansAhead(view, planning, send);
  if (seat === null || place !== null || is_broke) return [look];
  if (view.may.includes("come-back")) return [look, [text().comeBack, () => send("come_back")]];
  return is_last ? [look] : [look, ...towardNextHand(view, deeds)];
}

/**
 * Whether a move that was chosen ahead has lapsed, and the person has yet to make another.
 * @type {(before: GameView, after: GameView) => boolean}
 */
export function wasWithdrawn({ game: before }, { game: after }) {
  const [then, now] = [before.table, after.table];
  const hasMoved = now.actions.slice(then.actions.length).some(({ seat }) => seat === now.seat);
  const isStillToMove = after.is_due || after.planning?.chosen === null;
  return Boolean(before.planning?.chosen) && now.hand === then.hand && !hasMoved && isStillToMove;
}
