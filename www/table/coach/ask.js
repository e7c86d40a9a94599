// Questions for the coach's worker, which starts with the first of them.

import { loaded } from "../strategies.js";
import { startWorker } from "./start-worker.js";

/** @import { FinishedHand, Hint, Judgement, PlayedHand } from "../../../pkg/draw_poker.js" */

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

/** @param {{ played: PlayedHand, marked: number[] } | { finished: FinishedHand }} question */
function ask(question) {
  worker ??= start();
  const strategies = [...loaded].filter(([name]) => !given.has(name));
  for (const [name] of strategies) given.add(name);
  worker.postMessage({ ...question, strategies });
  return new Promise((answer) => waiting.push(answer));
}

/** @type {(played: PlayedHand, marked: number[]) => Promise<Hint | null>} `null` if the worker failed. */
export const askForHint = (played, marked) => ask({ played, marked });

/** @type {{ about: string, answer: Promise<Judgement | null> } | undefined} */
let latest;

/**
 * The hand just played is asked about from several places, so the last answer is remembered.
 * @type {(finished: FinishedHand) => Promise<Judgement | null>}
 */
export function askForJudgement(finished) {
  const about = JSON.stringify(finished);
  if (latest?.about !== about || !worker) latest = { about, answer: ask({ finished }) };
  return latest.answer;
}
