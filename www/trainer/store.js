import { engine } from "../full-engine.js";
import { Store } from "../shell/store.js";

const trainer = new engine.InternalTrainer();

export const store = new Store(trainer);
export const readProgress = () => trainer.progress();

export const tools = engine.InternalTrainerTools;

export const HAND_COUNTS = [1, 3, 5, 10];
