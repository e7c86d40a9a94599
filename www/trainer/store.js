import { engine } from "../full-engine.js";
import { Store } from "../shell/store.js";

export const store = new Store(new engine.InternalTrainer());

export const tools = engine.InternalTrainerTools;
