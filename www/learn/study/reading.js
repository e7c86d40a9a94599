// Reads hand histories in a worker of their own, which is ended to cancel them.

import { startWorker } from "../../table/coach/start-worker.js";

/** @import { Import } from "../../../pkg/draw_poker.js" */

export const MOST_BYTES = 20 * 1024 * 1024;

/**
 * Unlike `Blob.text`, this heeds the byte order mark of a file that was saved as UTF-16.
 * @type {(file: Blob) => Promise<string>}
 */
export const textOf = (file) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });

/**
 * Gives `null` if it was cancelled, or the worker failed.
 * @param {string[]} texts
 * @param {(share: number) => unknown} onProgress
 * @param {AbortSignal} signal
 * @returns {Promise<Import[] | null>}
 */
export function readHands(texts, onProgress, signal) {
  const worker = startWorker();
  /** @type {Import[]} */
  const imports = [];
  const reading = new Promise((resolve) => {
    signal.addEventListener("abort", () => resolve(null));
    worker.addEventListener("error", () => resolve(null));
    worker.addEventListener("message", ({ data }) => {
      if ("done" in data) onProgress((imports.length + data.done) / texts.length);
      else if (imports.push(data) === texts.length) resolve(imports);
    });
    for (const text of texts) worker.postMessage({ job: "read", question: [text], strategies: [] });
  });
  return reading.finally(() => worker.terminate());
}
