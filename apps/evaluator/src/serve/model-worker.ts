import { Worker } from "node:worker_threads";
import { workerUrl } from "./assets.ts";
import type { FromWorker, ModelChoice, Task, ToWorker } from "./messages.ts";
import { RequestError } from "./request-error.ts";

interface Waiting {
  resolve(body: string): void;
  reject(error: Error): void;
}

/** The thread that holds the models. If it dies, its requests fail and the next one restarts it. */
export class ModelWorker {
  readonly #choice: ModelChoice;
  readonly #onNotice: (text: string) => void;
  readonly #waiting: Map<number, Waiting> = new Map();
  #thread: Worker | undefined;
  #lastId: number = 0;

  constructor(choice: ModelChoice, onNotice: (text: string) => void) {
    this.#choice = choice;
    this.#onNotice = onNotice;
  }

  /** Gives the body of the reply. `signal` stops the work at its next step. */
  async run(task: Task, signal?: AbortSignal): Promise<string> {
    this.#thread ??= this.#start();
    const id = ++this.#lastId;
    const cancel = (): void => this.#send({ kind: "cancel", id });
    signal?.addEventListener("abort", cancel);
    try {
      return await new Promise((resolve, reject) => {
        this.#waiting.set(id, { resolve, reject });
        this.#send({ kind: "task", id, task }, [task.body]);
        if (signal?.aborted) cancel();
      });
    } finally {
      this.#waiting.delete(id);
      signal?.removeEventListener("abort", cancel);
    }
  }

  /** Asks the thread to end itself: terminating it while a transformer runs aborts the process. */
  async close(): Promise<void> {
    const thread = this.#thread;
    if (!thread) return;
    this.#send({ kind: "close" });
    await new Promise((resolve) => thread.once("exit", resolve));
  }

  #send(message: ToWorker, transfer?: ArrayBuffer[]): void {
    this.#thread?.postMessage(message, transfer);
  }

  #start(): Worker {
    return new Worker(workerUrl(), { workerData: this.#choice })
      .on("message", (message: FromWorker) => this.#receive(message))
      .on("error", (error: Error) => this.#onNotice(`The models' thread failed: ${error.stack}`))
      .on("exit", () => {
        this.#thread = undefined;
        const error = new RequestError(500, "worker-stopped", "The models' thread stopped.");
        for (const { reject } of this.#waiting.values()) reject(error);
      });
  }

  #receive(message: FromWorker): void {
    if (message.kind === "notice") this.#onNotice(message.text);
    else if (message.kind === "done") this.#waiting.get(message.id)?.resolve(message.body);
    else {
      const { status, code, message: reason } = message.failure;
      this.#waiting.get(message.id)?.reject(new RequestError(status, code, reason));
    }
  }
}
