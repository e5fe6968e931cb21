import { Thread } from "../shell/thread.ts";
import { workerUrl } from "./assets.ts";
import { REQUEST_LIMITS } from "./limits.ts";
import type { ModelChoice } from "./models.ts";
import { QUIZ_ROUTES } from "./quizzes/routes.ts";
import { needsJudge, type Operation, type Reply, type Task } from "./routes.ts";

/** How a zip, and so a workbook, and a Parquet file begin. A small one may hold a great deal. */
const PACKED: readonly string[] = ["PK\x03\x04", "PAR1"];

/**
 * Three threads, each with its own copy of the models. A single long answer can hold a thread for
 * seconds, so taking turns on one would not do: short requests have the second to themselves, and
 * the workspace has the third. That one starts a fourth for the judge, and hands it its requests.
 */
export class Lanes {
  readonly #short: Thread<Task, Reply>;
  readonly #long: Thread<Task, Reply>;
  readonly #quizzes: Thread<Task, Reply>;
  readonly #isJudgeNamed: boolean;

  /** Without `workspace`, quizzes are kept in memory. */
  constructor(
    models: ModelChoice,
    workspace: string | undefined,
    onNotice: (text: string) => void,
  ) {
    const start = (): Thread<Task, Reply> =>
      new Thread(workerUrl(), onNotice, { models, workspace });
    [this.#short, this.#long, this.#quizzes] = [start(), start(), start()];
    this.#isJudgeNamed = models.judge !== undefined;
  }

  /** Loads the models in turn, so that a bad one stops the command and nothing downloads twice. */
  async load(signal: AbortSignal): Promise<void> {
    for (const lane of [this.#short, this.#long]) await lane.run(bare("models"), { signal });
  }

  async openWorkspace(signal: AbortSignal): Promise<void> {
    await this.run(bare("listQuizzes"), signal);
  }

  /** Gives the body of the reply. `signal` stops the work at its next step. */
  run(task: Task, signal: AbortSignal): Promise<Reply> {
    if (task.operation in QUIZ_ROUTES || needsJudge(task, this.#isJudgeNamed))
      return this.#quizzes.run(task, { signal });
    const body = Buffer.from(task.body);
    const isShort =
      body.length <= REQUEST_LIMITS.shortBytes && !PACKED.some((start) => body.includes(start));
    return (isShort ? this.#short : this.#long).run(task, { signal });
  }

  async close(): Promise<void> {
    await Promise.all([this.#short, this.#long, this.#quizzes].map((lane) => lane.close()));
  }
}

function bare(operation: Operation): Task {
  return { operation, params: {}, query: {}, contentType: "", body: new ArrayBuffer(0) };
}
