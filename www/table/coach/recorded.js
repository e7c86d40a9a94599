// Going through a hand that was played elsewhere, with the coach.

import { engine } from "../../full-engine.js";
import { playerOf } from "../players.js";
import { askForJudgement, withStrategy } from "./ask.js";
import { openWalkthrough } from "./walkthrough.js";

/** @import { Judgement, RecordedHand } from "../../../pkg/draw_poker.js" */

/** @type {(recorded: RecordedHand) => Promise<Judgement | null>} */
export const judgeRecorded = (recorded) =>
  withStrategy(engine.InternalFriends.strategy(recorded), () => askForJudgement({ recorded }));

/** @type {(recorded: RecordedHand, firstDecision?: number) => Promise<void>} */
export const openRecorded = (recorded, firstDecision) =>
  openWalkthrough(
    { recorded },
    recorded.players.map(playerOf),
    () => judgeRecorded(recorded),
    firstDecision,
  );
