import { engine } from "../full-engine.js";
import { Store } from "../shell/store.js";

const trainer = new engine.InternalTrainer();

export const store = new Store(trainer);
export const readProgress = () => trainer.progress();

export const tools = engine.InternalTrainerTools;
