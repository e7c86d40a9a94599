// Does the coach's slow work off the main thread. It answers each question, in order.

import { engine, engineReady } from "../../full-engine.js";

/** A long job says how far it has got. @param {number} done */
const report = (done) => postMessage({ done });

addEventListener("message", async ({ data: { job, question, strategies } }) => {
  try {
    await engineReady;
    const { InternalCoach, InternalTable } = engine;
    for (const [name, bytes] of strategies) InternalTable.load_strategy(name, bytes);
    postMessage(Reflect.get(InternalCoach, job)(...question, report));
  } catch (error) {
    reportError(error);
  }
});
