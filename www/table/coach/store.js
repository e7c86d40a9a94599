import { engine } from "../../full-engine.js";
import { Store } from "../../shell/store.js";

/** @import { CoachAction, TableCoachView } from "../../../pkg/draw_poker.js" */

export const kept = new engine.InternalCoach();

/** @type {Store<CoachAction, TableCoachView>} */
export const coach = new Store(kept);
