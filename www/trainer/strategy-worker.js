// Works out a strategy card off the main thread. It posts numbers for progress, then the card.

import { engine, engineReady } from "../full-engine.js";

addEventListener("message", async ({ data: machine }) => {
  try {
    await engineReady;
    postMessage(engine.InternalTrainerTools.strategy(machine, (done) => postMessage(done)));
  } catch (error) {
    reportError(error);
  }
});
