// A form that runs a long job a typed number of times, with a progress bar and a stop button.

import { html } from "./dom.js";
import { runInSlices } from "./slices.js";
import { text } from "./text.js";

/**
 * @template View
 * @param {object} form
 * @param {HTMLElement[]} form.fields
 * @param {{ element: HTMLElement, submit: (use: (typed: string) => unknown) => unknown }} form.count
 * @param {string} form.verb
 * @param {object} job
 * @param {(count: string) => Parameters<typeof runInSlices<View>>[0]} job.start May be refused.
 * @param {(view: View, finished: boolean) => unknown} job.show
 * @param {(view: View) => number} job.progress From 0 to 1.
 * @param {AbortSignal} signal
 */
export function jobForm({ fields, count, verb }, { start, show, progress }, signal) {
  const bar = html("progress", { value: 0, "aria-label": text().progress });
  const submit = html("button", { class: "button outline" }, verb);
  /** @type {AbortController | undefined} */
  let running;
  signal.addEventListener("abort", () => running?.abort());

  /** @type {(view: View, finished: boolean) => void} */
  const update = (view, finished) => {
    bar.value = progress(view);
    show(view, finished);
  };

  /** @param {ReturnType<typeof start>} job */
  const run = async (job) => {
    running = new AbortController();
    submit.textContent = text().stop;
    const last = await runInSlices(job, (view) => update(view, false), running.signal);
    running = undefined;
    submit.textContent = verb;
    if (!signal.aborted) update(last, true);
  };

  /** @param {SubmitEvent} event */
  const onsubmit = (event) => {
    event.preventDefault();
    if (running) running.abort();
    else count.submit((typed) => run(start(typed)));
  };
  const launch = html("div", { class: "launch" }, count.element, submit);
  return html("form", { class: "stack", onsubmit }, ...fields, launch, bar);
}
