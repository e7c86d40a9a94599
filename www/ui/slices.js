// Long work, done a slice at a time so that the page keeps answering.

const SLICE_MS = 12;
const REPORT_MS = 100;

/** A turn of the event loop, without the delay that timers get when nested or in the background. */
function breathe() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/**
 * Advances a job until it ends or `signal` fires, then frees it and gives its last view.
 * @template View
 * @param {{ advance: () => boolean, view: () => View, free: () => void }} job
 * @param {(view: View) => unknown} onProgress
 * @param {AbortSignal} signal
 */
export async function runInSlices(job, onProgress, signal) {
  let reportAt = 0;
  for (let more = true; more && !signal.aborted; await breathe()) {
    const sliceEnd = performance.now() + SLICE_MS;
    do more = job.advance();
    while (more && performance.now() < sliceEnd);
    if (sliceEnd > reportAt) {
      onProgress(job.view());
      reportAt = sliceEnd + REPORT_MS;
    }
  }
  const last = job.view();
  job.free();
  return last;
}
