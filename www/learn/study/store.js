import { engine } from "../../full-engine.js";
import { Store } from "../../shell/store.js";

/** @import { StudyAction, StudyView } from "../../../pkg/draw_poker.js" */

/** @type {Store<StudyAction, StudyView>} */
export const store = new Store(new engine.InternalStudy());
