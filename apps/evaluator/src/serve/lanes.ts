import { Thread } from "../shell/thread.ts";
import { workerUrl } from "./assets.ts";
import { REQUEST_LIMITS } from "./limits.ts";
import type { ModelChoice } from "./models.ts";
import type { Task } from "./routes.ts";

/** How a zip, and so a workbook, and a Parquet file begin. A small one may hold a great deal. */
const PACKED: readonly string[] = ["PK\x03\x04", "PAR1"];

/**
 * Two threads, each with its own copy of the models. A single long answer can hold a thread for
 * seconds, so taking turns on one would not do: short requests have the second to themselves.
 */
export class Lanes {
  readonly #short: Thread<Task, string>;
  readonly #long: Thread<Task, string>;

  constructor(choice: ModelChoice, onNotice: (text: string) => void) {
    this.#short = new Thread(workerUrl(), onNotice, choice);
    this.#long = new Thread(workerUrl(), onNotice, choice);
  }

  /** Loads the models in turn, so that a bad one stops the command and nothing downloads twice. */
  async load(signal: AbortSignal): Promise<void> {
    const task: Task = { operation: "models", contentType: "", body: new ArrayBuffer(0) };
    for (const lane of [this.#short, this.#long]) await lane.run(task, { signal });
  }

  /** Gives the body of the reply. `signal` stops the work at its next step. */
  run(task: Task, signal: AbortSignal): Promise<string> {
    const body = Buffer.from(task.body);
    const isShort =
      body.length <= REQUEST_LIMITS.shortBytes && !PACKED.some((start) => body.includes(start));
    return (isShort ? this.#short : this.#long).run(task, { signal });
  }

  async close(): Promise<void> {
    await Promise.all([this.#short.close(), this.#long.close()]);
  }
}
