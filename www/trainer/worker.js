// Works out a strategy card or a trip off the main thread. It posts numbers for progress, then that.

import { engine, engineReady } from "../full-engine.js";

addEventListener("message", async ({ data: { strategy, trip } }) => {
  /** @param {number} done */
  const report = (done) => postMessage(done);
  try {
    await engineReady;
    const tools = engine.InternalTrainerTools;
    postMessage(trip ? tools.trip(trip, report) : tools.strategy(strategy, report));
  } catch (error) {
    reportError(error);
  }
});
