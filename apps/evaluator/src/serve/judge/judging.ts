import { serialize } from "node:v8";
import { localJudgeStatus } from "@chalkmark/assess";
import { isChalkmarkError, messageOf, type Progress } from "@chalkmark/internal";
import { Thread } from "../../shell/thread.ts";
import { workerUrl } from "../assets.ts";
import { isLoopback } from "../guards.ts";
import type { ServedModels } from "../models.ts";
import type { Reply, Task } from "../routes.ts";
import type { QuizRecord, Workspace } from "../workspace/workspace.ts";
import type { JudgeProgress, QuestionJob } from "./read-question.ts";

/** A question that the judge has yet to read. */
export interface Unread {
  workspace: Workspace;
  record: QuizRecord;
  question: string;
  /** The name in the quiz's cache under which the result is looked for. */
  slot: string;
  job: Omit<QuestionJob, "known">;
}

/** The model takes gigabytes, so its thread ends when it has had nothing to read for this long. */
const IDLE_MS: number = 300_000;

/** Reads quizzes with the judge in the background, on a thread that holds the one copy of its model. */
export class Judging {
  /** Why it has stopped. It reads nothing more until it is turned on again. */
  failure: string | undefined;
  readonly #models: ServedModels;
  readonly #thread: Thread<Task | QuestionJob, unknown>;
  #waiting: Unread[] = [];
  #reading: { unread: Unread; stop: AbortController; progress?: Progress } | undefined;
  #mayDownload: boolean;
  #isDownloaded: boolean = false;
  #inView: string | undefined;
  #jobs: number = 0;
  #idle: NodeJS.Timeout | undefined;

  constructor(models: ServedModels, onNotice: (text: string) => void) {
    this.#models = models;
    this.#mayDownload = this.isNamed;
    this.#thread = new Thread(workerUrl(), onNotice, { models: models.choice, isJudge: true });
  }

  /** Whether the server was started with a judge. */
  get isNamed(): boolean {
    return this.#models.choice.judge !== undefined;
  }

  /** Where the text goes, if it leaves this machine, and what must be downloaded first. */
  async needs(): Promise<{ host?: string; downloadBytes?: number; diskBytes?: number }> {
    const { judge = "local", judgeModel: model } = this.#models.choice;
    if (judge !== "local") {
      const { hostname, host } = new URL(judge);
      return isLoopback(hostname) ? {} : { host };
    }
    if (this.#isDownloaded) return {};
    const { ready, downloadBytes, diskBytes } = await localJudgeStatus({ model });
    this.#isDownloaded = ready;
    return ready ? {} : { downloadBytes, diskBytes };
  }

  /** Whether it can read without a download that nobody has agreed to. */
  async isAvailable(): Promise<boolean> {
    try {
      return this.#mayDownload || (await this.needs()).downloadBytes === undefined;
    } catch (error) {
      if (!isChalkmarkError(error)) throw error;
      return false;
    }
  }

  /** The teacher has turned it on, knowing the size of any download, or has turned it off. */
  turn(on: boolean): void {
    this.#mayDownload = on || this.isNamed;
    this.failure = undefined;
  }

  progressOf(quiz: string): (Progress & { question: string }) | undefined {
    const { unread, progress } = this.#reading ?? {};
    return unread?.record.id === quiz && progress
      ? { ...progress, question: unread.question }
      : undefined;
  }

  /** Replaces a quiz's unread questions, and reads them before any other quiz's, beginning with `inView`. */
  want(quiz: string, unread: readonly Unread[], inView?: string): void {
    this.#inView = inView ?? this.#inView;
    const current = this.#reading?.unread;
    const isCurrent = ({ record, slot }: Unread): boolean =>
      record.id === current?.record.id && slot === current.slot;
    const rank = (one: Unread): number =>
      one.question === this.#inView ? 0 : isCurrent(one) ? 1 : 2;
    this.#waiting = [
      ...unread.toSorted((a, b) => rank(a) - rank(b)),
      ...this.#waiting.filter(({ record }) => record.id !== quiz),
    ];
    if (current?.record.id === quiz && !unread.some(isCurrent)) this.#reading?.stop.abort();
    this.#next();
  }

  /** Drops all the text that is waiting. A quiz that is still open asks again. */
  forget(): void {
    this.#waiting = [];
    this.#reading?.stop.abort();
  }

  /** Answers a request with the judge's help. */
  forward(task: Task, signal: AbortSignal): Promise<Reply> {
    return this.#run(task, { signal }) as Promise<Reply>;
  }

  close(): Promise<void> {
    this.forget();
    clearTimeout(this.#idle);
    return this.#thread.close();
  }

  #next(): void {
    const [unread] = this.#waiting;
    if (!unread || this.#reading || this.failure) return;
    const stop = new AbortController();
    this.#reading = { unread, stop };
    this.#read(unread, stop.signal)
      .catch((error: unknown) => {
        if (!stop.signal.aborted) this.failure = messageOf(error);
      })
      .finally(() => {
        this.#reading = undefined;
        this.#next();
      });
  }

  async #read(
    { workspace, record, question, slot, job }: Unread,
    signal: AbortSignal,
  ): Promise<void> {
    const onProgress = ({ added, ...progress }: JudgeProgress): void => {
      if (!this.#reading) return;
      if (!added) this.#reading.progress = progress;
      else workspace.addJudgements(record.id, question, added);
      // It gives way only after a batch is stored, so two tabs cannot keep each other from getting on.
      if (added && this.#waiting[0]?.slot !== slot) this.#reading.stop.abort();
    };
    const known = workspace.judgements(record.id, question);
    const prepared = await this.#run({ ...job, known }, { signal, onProgress });
    signal.throwIfAborted();
    workspace.addToCache(record, slot, serialize(prepared));
    this.#waiting = this.#waiting.filter(
      (other) => other.slot !== slot || other.record.id !== record.id,
    );
  }

  async #run(...job: Parameters<Thread<Task | QuestionJob, unknown>["run"]>): Promise<unknown> {
    clearTimeout(this.#idle);
    this.#jobs++;
    try {
      return await this.#thread.run(...job);
    } finally {
      if (--this.#jobs === 0) this.#idle = setTimeout(() => this.#thread.close(), IDLE_MS).unref();
    }
  }
}
