// The player's ratings, which every hand against the computers adds to.

import { engine } from "../../full-engine.js";
import { Store } from "../../shell/store.js";
import { askForJudgement } from "./ask.js";

/** @import { FinishedHand, PlayedHand, RatingAction, RatingsView } from "../../../pkg/draw_poker.js" */

/** @type {Store<RatingAction, RatingsView> | undefined} */
let opened;

/** Opened at first use. */
export function ratings() {
  opened ??= new Store(new engine.InternalRatings());
  return opened;
}

/** @param {PlayedHand} hinted */
export const noteHint = (hinted) => ratings().act({ hinted });

/** @param {FinishedHand} finished */
export async function rate(finished) {
  const judgement = await askForJudgement(finished);
  if (judgement) ratings().act({ rate: [finished, judgement.costs] });
  return judgement;
}
