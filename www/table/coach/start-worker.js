export function startWorker() {
  return new Worker(new URL("./coach-worker.js", import.meta.url), { type: "module" });
}
