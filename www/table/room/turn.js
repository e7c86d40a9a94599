// What one person is told and offered during a game, and what their presses ask of the server.

import { engine } from "../../full-engine.js";
import { sentences } from "../../ui/sentences.js";
import { describeLatest, promptFor } from "../commentary.js";
import { text as tableText } from "../text.js";
import { hasEnded, self } from "./members.js";
import { text } from "./text.js";

/** @import { RoomGame, RoomRequest, RoomView } from "../../../pkg/draw_poker.js" */
/** @import { Intent, Offer } from "../actions.js" */

/** @typedef {RoomView & { game: RoomGame }} GameView */

/** @param {GameView} view */
export const isDue = (view) =>
  view.game.seats[view.game.table.turn ?? -1] === view.you && self(view).presence !== "sitting-out";

/**
 * Whether the next deal would include this person.
 * @param {GameView} view
 */
function playsOn(view) {
  const { seat, place, presence } = self(view);
  return seat !== null && place === null && presence === "playing";
}

/**
 * Where a person stands who is not simply playing, or nothing.
 * @param {GameView} view
 */
function standingOf(view) {
  const { seat, place, presence } = self(view);
  const { status } = text();
  if (hasEnded(view)) return "";
  if (view.game.is_last) return status.lastHand;
  if (seat === null) return status.watching(view.settings.tournament);
  if (place !== null) return status.knockedOut;
  if (presence === "sitting-out") return status.sittingOut(view.settings.tournament);
  if (presence === "finishing") return status.finishing;
  if (view.game.table.phase === "done") return view.wait === null ? status.tooFew : "";
  return view.game.dealt ? "" : status.nextHand;
}

/**
 * The lines under the felt, apart from a hand's result.
 * @type {(view: GameView, who: string[], mayMark: boolean) => { news: string, prompt: string }}
 */
export function linesFor(view, who, mayMark) {
  const { table } = view.game;
  const news = standingOf(view);
  if (isDue(view)) return { news, prompt: promptFor(table) };
  if (table.turn === null) return { news, prompt: "" };
  const lead = mayMark ? text().markAhead : describeLatest(table, who);
  return { news, prompt: `${sentences([lead])} ${text().waitingFor(who[table.turn])}` };
}

/**
 * The buttons of someone who is not due.
 * @param {GameView} view
 * @param {{ comeBack: () => unknown, showStandings: () => unknown }} deeds
 * @returns {Offer[]}
 */
export function offersAside(view, { comeBack, showStandings }) {
  const { table, top_up, is_ready, is_last } = view.game;
  const { buttons } = tableText();
  const { seat, place, presence, stack } = self(view);
  /** @type {Offer} */
  const review = table.phase === "done" && [buttons.review, "review"];
  if (hasEnded(view)) return [review, [text().finalStandings, showStandings]];
  const hasMoreToPlay = seat !== null && place === null && !(is_last && table.seats[seat].folded);
  if (hasMoreToPlay && presence !== "playing") {
    return [review, [text().comeBack, comeBack]];
  }
  if (!review || !playsOn(view) || view.wait === null) return [review];
  return [
    review,
    !is_ready && [buttons.nextHand, "next_hand"],
    top_up > 0 && stack > 0 && [buttons.topUp(top_up), "top_up"],
  ];
}

/**
 * Throws if a typed amount is no good.
 * @type {(intent: Intent, view: GameView, marked: number[]) => RoomRequest}
 */
export function requestFor(intent, { step, game: { table } }, marked) {
  /** @param {number} total */
  const raising = (total) => ({
    act: { step, action: table.legal.includes("bet") ? { bet: total } : { raise: total } },
  });
  if (intent === "fold" || intent === "check" || intent === "call") {
    return { act: { step, action: intent } };
  }
  if (intent === "draw") return { act: { step, action: { draw: marked } } };
  if (typeof intent === "string") return { ready: { top_up: intent === "top_up" } };
  if ("raise_to" in intent) return raising(intent.raise_to);
  const { raise_to, raise_max } = table;
  return raising(engine.InternalFriends.read_amount(intent.raise_to_typed, raise_to, raise_max));
}
