import {
  type Grader,
  type Identifier,
  type LoadTutorOptions,
  loadGrader,
  loadIdentifier,
} from "@chalkmark/assess";
import type { ModelFlags } from "../shell/model-options.ts";
import { type Assessors, loadAssessors } from "../tutors/assessors.ts";

/** Which models the worker loads. Without a path, it takes the preset's bundled model. */
export interface ModelChoice extends ModelFlags {
  model?: string;
  assessor?: string[];
  identifier?: string;
}

/** The server's models. Each is loaded when first asked for, and a load that failed is tried again. */
export class ServedModels {
  readonly choice: ModelChoice;
  readonly #options: LoadTutorOptions;
  readonly #loaded: Map<string, Promise<{ close(): Promise<void> }>> = new Map();

  constructor(choice: ModelChoice, onNotice: (text: string) => void) {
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
      const grader = await loadGrader(this.choice.model, { ...this.#options, onNotice });
      loading = false;
      return grader;
    });
  }

  assessors(): Promise<Assessors> {
    return this.#once("assessors", () => loadAssessors(this.choice.assessor, this.#options));
  }

  identifier(): Promise<Identifier> {
    return this.#once("identifier", () => loadIdentifier(this.choice.identifier, this.#options));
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
