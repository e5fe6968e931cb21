import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { Progress } from "@chalkmark/internal";
import { Thread } from "../shell/thread.ts";
import { runExperiment } from "./experiment.ts";
import type { Monitor, Task } from "./options.ts";

type Result = Awaited<ReturnType<typeof runExperiment>>;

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
  const apart = sideBySide && tasks.length > 1 && threads > 1 && !tasks[0].openedJudge;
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

async function inWorker(task: Task, { signal, onProgress, onNotice }: Monitor): Promise<Result> {
  const thread = new Thread<Task, Result>(WORKER, onNotice);
  const named = (progress: Progress): void =>
    onProgress?.({ ...progress, stage: `${task.experiment}: ${progress.stage}` });
  return thread.run(task, { signal, onProgress: named }).finally(() => thread.close());
}
