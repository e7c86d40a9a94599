export function startWorker() {
  return new Worker(new URL("./strategy-worker.js", import.meta.url), { type: "module" });
}
