// The engine plays the opponents at once. This shows what they did one action at a time.

import { YOU } from "./players.js";

/** @import { TableScreenView, TableView } from "../../pkg/draw_poker.js" */

/**
 * @typedef {object} Arrival
 * @property {boolean} isLatest
 * @property {TableView[]} news The frames reached since the last one shown, skipped ones too.
 * @property {boolean} isUnasked It was reached by waiting.
 */

/** @typedef {Pick<TableScreenView, "frames" | "pace"> & { game: string }} Reel */

/**
 * @typedef {object} Source
 * @property {() => Reel} reel The hand so far.
 * @property {(listener: () => unknown, signal: AbortSignal) => void} subscribe
 */

const DELAY_MS = { steady: 900, quick: 350, instant: 0 };

/**
 * The number is not enough: a tournament lost on its first hand is followed by another first hand.
 * @param {Reel} reel
 */
const dealOf = ({ frames: [{ hand, seats }] }) => `${hand} ${seats[YOU].cards}`;

/**
 * @param {Source} source
 * @param {(table: TableView, how: Arrival) => unknown} show
 * @param {AbortSignal} signal
 */
export function playback({ reel, subscribe }, show, signal) {
  const last = () => reel().frames.length - 1;
  let previous = reel();
  let shown = last();
  let timer = 0;

  /** @param {number} frame */
  const goTo = (frame, isUnasked = false) => {
    const { frames, pace } = reel();
    const target = DELAY_MS[pace] === 0 ? last() : Math.min(frame, last());
    const news = frames.slice(shown + 1, target + 1);
    shown = target;
    show(frames[shown], { isLatest: shown === last(), news, isUnasked });
    clearTimeout(timer);
    // A player who has folded is only waiting.
    const haste = frames[shown].seats[YOU].folded ? 2 : 1;
    if (shown < last()) timer = window.setTimeout(step, DELAY_MS[pace] / haste);
  };
  const step = () => goTo(shown + 1, true);

  subscribe(() => {
    const view = reel();
    const isOtherGame = view.game !== previous.game;
    if (isOtherGame || dealOf(view) !== dealOf(previous)) shown = -1;
    previous = view;
    if (isOtherGame) return goTo(last());
    // A new deal, and the player's own action, show without a wait.
    goTo(shown < 0 || view.frames[shown + 1]?.actions.at(-1)?.seat === YOU ? shown + 1 : shown);
  }, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  return { skip: () => goTo(last()) };
}
