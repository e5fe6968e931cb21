import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { isChalkmarkError } from "@chalkmark/internal";
import type { Failure, FromWorker, Task, ToWorker } from "./messages.ts";
import { ServedModels } from "./models.ts";
import { perform } from "./operations.ts";
import { RequestError } from "./request-error.ts";

const port: MessagePort = parentPort as MessagePort;
const models: ServedModels = new ServedModels(workerData, (text) => send({ kind: "notice", text }));
const running: Map<number, { stop: AbortController; finished: Promise<void> }> = new Map();

function send(message: FromWorker): void {
  port.postMessage(message);
}

function start(id: number, task: Task): void {
  const stop = new AbortController();
  const finished = perform(task, models, stop.signal)
    .then((body) => send({ kind: "done", id, body }))
    .catch((error: unknown) => send({ kind: "failed", id, failure: failureOf(error, stop.signal) }))
    .finally(() => running.delete(id));
  running.set(id, { stop, finished });
}

function failureOf(error: unknown, signal: AbortSignal): Failure {
  if (signal.aborted) return { status: 503, code: "stopped", message: "The work was stopped." };
  if (isChalkmarkError(error)) {
    const status = error instanceof RequestError ? error.status : 400;
    return { status, code: error.code, message: error.message };
  }
  send({
    kind: "notice",
    text: `A request failed: ${error instanceof Error ? error.stack : error}`,
  });
  return { status: 500, code: "internal", message: "The server failed. Its log says why." };
}

async function close(): Promise<void> {
  for (const { stop } of running.values()) stop.abort();
  await Promise.all([...running.values()].map(({ finished }) => finished));
  await models.close();
  port.close();
}

port.on("message", (message: ToWorker) => {
  if (message.kind === "task") start(message.id, message.task);
  else if (message.kind === "cancel") running.get(message.id)?.stop.abort();
  else void close();
});
