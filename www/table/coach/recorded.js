// Going through a hand that was played elsewhere, with the coach.

import { engine } from "../../full-engine.js";
import { playerOf } from "../players.js";
import { loadStrategy } from "../strategies.js";
import { askForJudgement } from "./ask.js";
import { openWalkthrough } from "./walkthrough.js";

/** @param {import("../../../pkg/draw_poker.js").RecordedHand} recorded */
export function openRecorded(recorded) {
  const judge = async () => {
    const missing = engine.InternalFriends.missing_strategy(recorded);
    if (missing) await loadStrategy(missing);
    return askForJudgement({ recorded });
  };
  return openWalkthrough({ recorded }, recorded.players.map(playerOf), () =>
    judge().catch(() => null),
  );
}
