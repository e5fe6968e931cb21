import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { ChalkmarkError } from "@chalkmark/internal";
import { type Experiment, runExperiment, type Unfinished } from "./experiment.ts";
import type { Monitor, Task } from "./options.ts";
import type { WorkerMessage } from "./worker.ts";

type Result = Experiment | Unfinished;

const WORKER: URL = new URL("./reproduce-worker.js", import.meta.url);

/**
 * The `fast` members use one core each, so those experiments run side by side. Transformers use
 * every core by themselves, and take turns. Results are the same either way.
 */
export async function runAll(
  tasks: readonly Task[],
  monitor: Monitor,
  sideBySide: boolean = tasks[0].preset === "fast" && !tasks[0].ablations,
): Promise<Result[]> {
  const [{ threads = availableParallelism() }] = tasks;
  const apart = sideBySide && tasks.length > 1 && threads > 1;
  const results: Result[] = [];
  const failure = new AbortController();
  const signal = AbortSignal.any([failure.signal, monitor.signal ?? failure.signal]);
  let next = 0;
  const lane = async (run: typeof runExperiment): Promise<void> => {
    while (next < tasks.length && !signal.aborted) {
      const at = next++;
      results[at] = await run(tasks[at], { ...monitor, signal });
    }
  };
  // Run from source, there is no built worker.
  const lanes =
    apart && existsSync(WORKER) ? tasks.slice(0, threads).map(() => inWorker) : [runExperiment];
  await Promise.all(lanes.map((run) => lane(run).catch((error: unknown) => failure.abort(error))));
  signal.throwIfAborted();
  return results;
}

function inWorker(task: Task, { signal, onProgress, onNotice }: Monitor): Promise<Result> {
  const worker = new Worker(WORKER, { workerData: task });
  const stop = (): void => worker.postMessage("stop");
  signal?.addEventListener("abort", stop);
  return new Promise<Result>((resolve, reject) => {
    worker.on("message", (message: WorkerMessage) => {
      if ("result" in message) resolve(message.result);
      else if ("notice" in message) onNotice(message.notice);
      else if ("refusal" in message)
        reject(new ChalkmarkError(message.refusal.code, message.refusal.message));
      else
        onProgress?.({
          ...message.progress,
          stage: `${task.experiment}: ${message.progress.stage}`,
        });
    });
    worker.on("error", reject);
  }).finally(() => signal?.removeEventListener("abort", stop));
}
