// The Circuit's record, and the coach's going over of its hands.

import { engine } from "../../full-engine.js";
import { Store } from "../../shell/store.js";
import { rate } from "../../table/coach/rating.js";
import { loadStrategies } from "../../table/strategies.js";

/** @import { CircuitAction, CircuitView } from "../../../pkg/draw_poker.js" */

/** @type {Store<CircuitAction, CircuitView>} */
export const store = new Store(new engine.InternalCircuit());

/** @param {number} rung */
export const loadMatch = (rung) => loadStrategies(store.view.matches[rung].kind);

let isJudging = false;

/** Has each finished hand judged, and tells whether the coach has failed at one. */
export async function judgeHands() {
  if (isJudging) return false;
  isJudging = true;
  try {
    while (store.view.attempt?.unjudged && !store.isTakenOver) {
      const recorded = store.view.attempt.unjudged;
      const judgement = await rate({ recorded });
      if (!judgement) return true;
      if (!store.isTakenOver) store.act({ note: [recorded, judgement.costs] });
    }
    return false;
  } finally {
    isJudging = false;
  }
}
