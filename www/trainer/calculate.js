// One long calculation in a worker of its own, which ending the worker cancels.

import { startWorker } from "./start-worker.js";

/** @import { TrainerMachine, TripPlan } from "../../pkg/draw_poker.js" */

/**
 * @template Result
 * @param {{ strategy: TrainerMachine } | { trip: TripPlan }} job
 * @param {{ bar: HTMLProgressElement, done: (result: Result) => unknown, failed: () => unknown }} report
 * @returns {() => void} Cancels it.
 */
export function calculate(job, { bar, done, failed }) {
  const worker = startWorker();
  worker.addEventListener("error", failed);
  worker.addEventListener("message", ({ data }) => {
    if (typeof data === "number") return bar.setAttribute("value", String(data));
    worker.terminate();
    done(data);
  });
  worker.postMessage(job);
  return () => worker.terminate();
}
