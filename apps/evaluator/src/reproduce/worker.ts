import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { isChalkmarkError, type Progress } from "@chalkmark/internal";
import { type Experiment, runExperiment, type Unfinished } from "./experiment.ts";
import type { Task } from "./options.ts";

/** What a worker tells its starter. Any message to the worker asks it to stop. */
export type WorkerMessage =
  | { progress: Progress }
  | { notice: string }
  | { result: Experiment | Unfinished }
  | { refusal: { code: string; message: string } };

const port = parentPort as MessagePort;
const post = (message: WorkerMessage): void => port.postMessage(message);
const stop: AbortController = new AbortController();
port.once("message", () => stop.abort());

try {
  const result = await runExperiment(workerData as Task, {
    signal: stop.signal,
    onProgress: (progress: Progress): void => post({ progress }),
    onNotice: (notice: string): void => post({ notice }),
  });
  post({ result });
} catch (error) {
  if (!isChalkmarkError(error)) throw error;
  post({ refusal: { code: error.code, message: error.message } });
} finally {
  port.close();
}
