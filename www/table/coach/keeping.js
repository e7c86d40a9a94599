// Keeps and rates each finished hand and, while the coach is on, has the kept hands judged one by one.
// Only the tab that is being played does so, since two would write over each other.

import { store, tables } from "../store.js";
import { askForJudgement } from "./ask.js";
import { rate } from "./rating.js";
import { coach, kept } from "./store.js";

/** @import { PlayedHand } from "../../../pkg/draw_poker.js" */

/** @param {PlayedHand} played */
export async function judge(played) {
  const judgement = await askForJudgement({ played });
  if (judgement && !store.isTakenOver) coach.act({ note: [played, judgement.verdict] });
  return judgement;
}

/** @param {AbortSignal} signal */
export function keepHands(signal) {
  let judging = false;
  const mayJudge = () => coach.view.on && !signal.aborted && !store.isTakenOver;
  const next = () => mayJudge() && kept.unjudged(store.view.kind);
  const catchUp = async () => {
    if (judging) return;
    judging = true;
    let played = next();
    while (played && (await judge(played))) played = next();
    judging = false;
  };

  /** The kind of game that had a hand under way. One that was over already has been rated, or never will be. */
  let inPlay = "";
  store.subscribe(({ frames, kind }) => {
    if (store.isTakenOver) return;
    const finished = frames.at(-1)?.phase === "done" && tables.played();
    if (finished && inPlay === JSON.stringify(kind)) setTimeout(() => rate({ played: finished }));
    inPlay = finished ? "" : JSON.stringify(kind);
    // Later, so that the press is not kept waiting.
    setTimeout(() => (finished ? coach.act({ keep: finished }) : catchUp()));
  }, signal);
  coach.subscribe(() => setTimeout(catchUp), signal);
}
