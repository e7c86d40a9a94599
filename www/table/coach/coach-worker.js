// Works out hints and judges hands off the main thread. It answers each question, in order.

import { engine, engineReady } from "../../full-engine.js";

addEventListener("message", async ({ data: { played, marked, finished, strategies } }) => {
  try {
    await engineReady;
    const { InternalCoach, InternalTable } = engine;
    for (const [name, bytes] of strategies) InternalTable.load_strategy(name, bytes);
    postMessage(marked ? InternalCoach.hint(played, marked) : InternalCoach.judge(finished));
  } catch (error) {
    reportError(error);
  }
});
