// Questions for the coach's worker, which starts with the first of them.

import { loaded, loadStrategy } from "../strategies.js";
import { startWorker } from "./start-worker.js";

/** @import { FinishedHand, Judgement } from "../../../pkg/draw_poker.js" */

/** @typedef {typeof import("../../../pkg/draw_poker.js").InternalCoach} Jobs */

/** @type {Worker | undefined} */
let worker;
/** @type {((answer: any) => void)[]} In the order of asking. */
const waiting = [];
/** @type {Set<string>} The strategies that the worker has been given. */
const given = new Set();

function start() {
  const started = startWorker();
  given.clear();
  started.addEventListener("message", ({ data }) => waiting.shift()?.(data));
  started.addEventListener("error", () => {
    started.terminate();
    worker = undefined;
    for (const answer of waiting.splice(0)) answer(null);
  });
  return started;
}

/**
 * @template {"hint" | "judge" | "find_puzzle" | "mark" | "study" | "deal_out" | "equity" | "chart"} Job
 * @param {Job} job
 * @param {Parameters<Jobs[Job]>} question
 * @returns {Promise<ReturnType<Jobs[Job]> | null>} `null` if the worker failed.
 */
export function ask(job, ...question) {
  worker ??= start();
  const strategies = [...loaded].filter(([name]) => !given.has(name));
  for (const [name] of strategies) given.add(name);
  worker.postMessage({ job, question, strategies });
  return new Promise((answer) => waiting.push(answer));
}

/**
 * Asks once a strategy is loaded, and gives `null` if it cannot be.
 * @template Answer
 * @param {string} strategy
 * @param {() => Promise<Answer | null>} asking
 */
export const withStrategy = (strategy, asking) => loadStrategy(strategy).then(asking, () => null);

/** @type {{ about: string, answer: Promise<Judgement | null> } | undefined} */
let latest;

/**
 * The hand just played is asked about from several places, so the last answer is remembered.
 * @type {(finished: FinishedHand) => Promise<Judgement | null>}
 */
export function askForJudgement(finished) {
  const about = JSON.stringify(finished);
  if (latest?.about !== about || !worker) latest = { about, answer: ask("judge", finished) };
  return latest.answer;
}
