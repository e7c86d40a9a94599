// The engine plays the opponents at once. This shows what they did one action at a time.

import { store } from "./store.js";

/** @import { TableView } from "../../pkg/draw_poker.js" */

const DELAY_MS = { steady: 900, quick: 350, instant: 0 };

/**
 * @param {(table: TableView, isLatest: boolean, news: TableView[]) => unknown} show
 *   `news` has the frames reached since the last call, skipped ones too.
 * @param {() => unknown} onCaughtUp The latest frame has been reached by waiting.
 * @param {AbortSignal} signal
 */
export function playback(show, onCaughtUp, signal) {
  const last = () => store.view.frames.length - 1;
  let { hand, seats } = store.view.frames[0];
  let shown = last();
  let timer = 0;

  /** @param {number} frame */
  const goTo = (frame) => {
    const { frames, pace } = store.view;
    const target = DELAY_MS[pace] === 0 ? last() : Math.min(frame, last());
    const news = frames.slice(shown + 1, target + 1);
    shown = target;
    show(frames[shown], shown === last(), news);
    clearTimeout(timer);
    if (shown < last()) timer = window.setTimeout(step, DELAY_MS[pace]);
  };
  const step = () => {
    goTo(shown + 1);
    if (shown === last()) onCaughtUp();
  };

  store.subscribe(({ frames }) => {
    const changedTable = frames[0].seats.length !== seats.length;
    if (changedTable || frames[0].hand !== hand) shown = changedTable ? last() : -1;
    ({ hand, seats } = frames[0]);
    // A new deal, and the player's own action, show without a wait.
    goTo(shown < 0 || frames[shown + 1]?.actions.at(-1)?.seat === 0 ? shown + 1 : shown);
  }, signal);
  signal.addEventListener("abort", () => clearTimeout(timer));
  return {
    /** Tells whether there was anything to skip. */
    skip() {
      const behind = shown < last();
      if (behind) goTo(last());
      return behind;
    },
  };
}
