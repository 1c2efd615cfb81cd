import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import type { Job, Outcome } from "./language-job";

/** Each may need most of a gigabyte. */
const MAX_THREADS = 4;

const THREAD = `
  const { parentPort, workerData: { loader, module, job } } = require("node:worker_threads");
  require(loader);
  parentPort.postMessage(require(module).runJob(job));`;

/** Runs each job in a thread of its own, in the order given, as many at once as there are cores. */
export function threadPool(): (job: Job) => Promise<Outcome> {
  let free = Math.min(availableParallelism(), MAX_THREADS);
  const waiting: (() => void)[] = [];
  return async (job) => {
    if (free-- <= 0) await new Promise<void>((start) => waiting.push(start));
    try {
      const [loader, module] = [require.resolve("tsx/cjs"), require.resolve("./language-job")];
      const workerData = { loader, module, job };
      // Room for short-lived strings saves much of the time spent collecting them.
      const resourceLimits = { maxYoungGenerationSizeMb: 192 };
      const worker = new Worker(THREAD, { eval: true, execArgv: [], workerData, resourceLimits });
      return (await once(worker, "message"))[0];
    } finally {
      free++;
      waiting.shift()?.();
    }
  };
}
