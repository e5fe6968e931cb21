import { mkdtemp, rm, stat } from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
import {
  type Grader,
  type Identifier,
  type Judge,
  type LoadTutorOptions,
  loadGrader,
  loadIdentifier,
  openJudge,
} from "@chalkmark/assess";
import type { ClassOptions } from "@chalkmark/marking";
import { encodes, loadClassModels } from "../mark/models.ts";
import type { SharedOptions } from "../shell/options.ts";
import { type Assessors, loadAssessors } from "../tutors/assessors.ts";

/** Which models the worker loads. Without a path, it takes the preset's bundled model. */
export interface ModelChoice
  extends Pick<
    SharedOptions,
    "preset" | "device" | "threads" | "encoder" | "judge" | "judgeModel"
  > {
  model?: string;
  assessor?: string[];
  identifier?: string;
}

/** The server's models. Each is loaded when first asked for, and a load that failed is tried again. */
export class ServedModels {
  readonly choice: ModelChoice;
  readonly #options: LoadTutorOptions;
  readonly #loaded: Map<string, Promise<{ close(): Promise<void> }>> = new Map();

  readonly #usesJudge: boolean;

  /** With `usesJudge`, its models take the judge's opinion even where the command named none. */
  constructor(choice: ModelChoice, onNotice: (text: string) => void, usesJudge: boolean = false) {
    this.#usesJudge = usesJudge || choice.judge !== undefined;
    const { preset, device, threads } = choice;
    this.choice = choice;
    this.#options = { preset, device, threads, onNotice };
  }

  grader(): Promise<Grader> {
    return this.#once("grader", async () => {
      // Notices about the answers quote them, and students' words must stay out of the server's log.
      let loading = true;
      const onNotice = (text: string): void =>
        loading ? this.#options.onNotice?.(text) : undefined;
      const grader = await loadGrader(this.choice.model, {
        ...this.#options,
        encoder: this.choice.encoder,
        judge: await this.ownJudge(),
        onNotice,
      });
      loading = false;
      return grader;
    });
  }

  /**
   * Lends the models that `mark` would use. `stamp` changes with whatever could change their
   * opinions, such as an upgrade. No trace of the answers stays on the disk.
   */
  async forClass<Result>(
    work: (models: Pick<ClassOptions, "grader" | "meanings">, stamp: string) => Promise<Result>,
  ): Promise<Result> {
    const { choice } = this;
    const { ctimeMs: installed } = await stat(new URL(import.meta.url));
    const stamp = JSON.stringify([installed, process.version, choice.preset, choice.encoder]);
    // Without a grader, the library loads the bundled one, and only if the cache lacks something.
    if (!encodes(choice)) return work({}, stamp);
    const folder = await mkdtemp(join(tmpdir(), "chalkmark-"));
    try {
      const { close, ...models } = await loadClassModels({ ...choice, folder });
      return await work(models, stamp).finally(close);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }

  /** Opening it loads no model. It keeps nothing on the disk, and leaves a core free for marking. */
  judge(): Promise<Judge> {
    const {
      judge = "local",
      judgeModel: model,
      threads = Math.max(1, availableParallelism() - 1),
    } = this.choice;
    return this.#once("judge", () => openJudge(judge, { model, threads }));
  }

  /** The judge that the models are loaded with. Requests that would run it go to its own thread. */
  async ownJudge(): Promise<Judge | undefined> {
    return this.#usesJudge ? this.judge() : undefined;
  }

  assessors(): Promise<Assessors> {
    return this.#once("assessors", async () =>
      loadAssessors(this.choice.assessor, { ...this.#options, judge: await this.ownJudge() }),
    );
  }

  identifier(): Promise<Identifier> {
    return this.#once("identifier", async () =>
      loadIdentifier(this.choice.identifier, { ...this.#options, judge: await this.ownJudge() }),
    );
  }

  async close(): Promise<void> {
    await Promise.allSettled(
      [...this.#loaded.values()].map(async (model) => (await model).close()),
    );
  }

  #once<Model extends { close(): Promise<void> }>(
    name: string,
    load: () => Promise<Model>,
  ): Promise<Model> {
    const model =
      this.#loaded.get(name) ??
      load().catch((error: unknown) => {
        this.#loaded.delete(name);
        throw error;
      });
    this.#loaded.set(name, model);
    return model as Promise<Model>;
  }
}
