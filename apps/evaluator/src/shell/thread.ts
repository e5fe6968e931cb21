import { type MessagePort, parentPort, Worker } from "node:worker_threads";
import {
  ChalkmarkError,
  isChalkmarkError,
  type JobOptions,
  type Progress,
} from "@chalkmark/internal";
import { type BirpcOptions, type BirpcReturn, createBirpc } from "birpc";

/** Cloning would strip an error of its class and code, so a refusal travels as data. */
type Outcome<Result> = { result: Result } | { code: string; message: string };

interface Inside<Job, Result> {
  run(id: number, job: Job): Promise<Outcome<Result>>;
  stop(id: number): void;
  close(): Promise<void>;
}

interface Outside {
  progress(id: number, progress: Progress): void;
  notice(text: string): void;
}

/** Runs jobs in a worker whose file calls `answerJobs`. If it dies, the next job starts another. */
export class Thread<Job, Result> {
  readonly #start: () => Worker;
  readonly #onNotice: (text: string) => void;
  readonly #jobs: Map<number, JobOptions> = new Map();
  #live?: { worker: Worker; rpc: BirpcReturn<Inside<Job, Result>, Outside> };
  #lastId: number = 0;

  constructor(url: URL, onNotice: (text: string) => void, workerData?: unknown) {
    this.#start = (): Worker => new Worker(url, { workerData });
    this.#onNotice = onNotice;
  }

  async run(job: Job, options: JobOptions = {}): Promise<Result> {
    options.signal?.throwIfAborted();
    const [rpc, id] = [this.#live?.rpc ?? this.#connect(), ++this.#lastId];
    const stop = (): void => void rpc.stop.asEvent(id);
    this.#jobs.set(id, options);
    options.signal?.addEventListener("abort", stop);
    const outcome = await rpc.run(id, job).finally(() => {
      this.#jobs.delete(id);
      options.signal?.removeEventListener("abort", stop);
    });
    if ("result" in outcome) return outcome.result;
    throw new ChalkmarkError(outcome.code, outcome.message);
  }

  /** Asks the worker to end itself: terminating it while a transformer runs aborts the process. */
  async close(): Promise<void> {
    const live = this.#live;
    live?.rpc.close.asEvent();
    if (live) await new Promise((resolve) => live.worker.once("exit", resolve));
  }

  #connect(): BirpcReturn<Inside<Job, Result>, Outside> {
    const worker = this.#start();
    const progress = (id: number, step: Progress): void => this.#jobs.get(id)?.onProgress?.(step);
    const outside = { progress, notice: this.#onNotice };
    const rpc = createBirpc<Inside<Job, Result>, Outside>(outside, over(worker));
    let cause = new Error("The worker stopped.");
    worker.on("error", (error: Error) => (cause = error));
    worker.on("exit", () => {
      this.#live = undefined;
      rpc.$close(cause);
    });
    this.#live = { worker, rpc };
    return rpc;
  }
}

/** A worker's side of a `Thread`. Returns the way to send notices. */
export function answerJobs<Job, Result>(
  perform: (job: Job, options: Required<JobOptions>) => Promise<Result>,
  onClose?: () => Promise<void>,
): (notice: string) => void {
  const port = parentPort as MessagePort;
  const running = new Map<number, { stop: AbortController; finished: Promise<Result> }>();
  const inside: Inside<Job, Result> = {
    async run(id: number, job: Job): Promise<Outcome<Result>> {
      const stop = new AbortController();
      const onProgress = (step: Progress): void => void rpc.progress.asEvent(id, step);
      const finished = perform(job, { signal: stop.signal, onProgress });
      running.set(id, { stop, finished });
      try {
        return { result: await finished };
      } catch (error) {
        if (stop.signal.aborted) return { code: "stopped", message: "The work was stopped." };
        if (isChalkmarkError(error)) return { code: error.code, message: error.message };
        throw error;
      } finally {
        running.delete(id);
      }
    },
    stop: (id: number): void => running.get(id)?.stop.abort(),
    async close(): Promise<void> {
      for (const { stop } of running.values()) stop.abort();
      await Promise.allSettled([...running.values()].map(({ finished }) => finished));
      await onClose?.();
      port.unref();
    },
  };
  const rpc = createBirpc<Outside, Inside<Job, Result>>(inside, over(port));
  return (notice: string): void => void rpc.notice.asEvent(notice);
}

function over(port: Worker | MessagePort): Pick<BirpcOptions, "post" | "on" | "timeout"> {
  const on = (listener: (data: unknown) => void): void => void port.on("message", listener);
  return { post: port.postMessage.bind(port), on, timeout: -1 };
}
