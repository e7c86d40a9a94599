import { engine } from "../../full-engine.js";
import { Store } from "../../shell/store.js";

/** @import { LessonAction, LessonsView } from "../../../pkg/draw_poker.js" */

/** @type {Store<LessonAction, LessonsView>} */
export const store = new Store(new engine.InternalLessons());
