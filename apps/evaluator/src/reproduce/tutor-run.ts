import { join } from "node:path";
import {
  type AssessedResponse,
  type AttributedResponse,
  type Outcome,
  type Study,
  type StudyOptions,
  type System,
  studyAssessor,
  studyIdentifier,
} from "@chalkmark/assess";
import { type MrBench, readMrBench, writeSubmission } from "@chalkmark/corpora";
import { pick } from "@chalkmark/internal";
import { scoreInterval } from "@chalkmark/metrics-sra";
import { predictionSection, type Section } from "../report/index.ts";
import { writePredictions } from "../train/predictions.ts";
import { type Monitor, systemName, type Task } from "./options.ts";
import type { Findings, Headline, Scored } from "./result.ts";

type Row = AssessedResponse & AttributedResponse;

export const PROTOCOL: string =
  "Figures are cross-fitted on the dev set: no member, weight or threshold was fitted on the fold " +
  "that it is scored on. The paper chose its settings on the rows that it scored. Neither is a " +
  "test-set score.";

/** The plain mean of some members, or of all, with no combiner fitted. */
export function meanOf(members?: string[]): System {
  return { members, recipe: { combiner: { method: "mean" } } };
}

/** What the experiments on MRBench share: the rows, and a record of every prediction scored. */
export class TutorRun {
  readonly rows: Row[];
  readonly results: Scored[] = [];
  /** The task's flags, as the library's options. */
  readonly options: StudyOptions & { preset: string };
  readonly #dev: MrBench;
  readonly #test: MrBench;
  readonly #task: Task;

  static async open(task: Task, monitor: Monitor): Promise<TutorRun> {
    const dev = await readMrBench(task.paths.mrbenchDev as string);
    return new TutorRun(dev, await readMrBench(task.paths.mrbenchTest as string), task, monitor);
  }

  private constructor(dev: MrBench, test: MrBench, task: Task, monitor: Monitor) {
    const { preset, seed, device, threads, backbone, epochs, maxTokens, folds } = task;
    this.#dev = dev;
    this.#test = test;
    this.#task = task;
    this.rows = dev.responses.map((row) => ({ ...row, dialogueId: String(row.dialogue) }));
    this.options = {
      ...{ preset, seed, device, threads, backbone, epochs, maxTokens, folds, ...monitor },
      judge: task.openedJudge,
      folder: join(task.out, "work"),
      estimateOnly: task.estimateOnly,
      only: { members: task.member, folds: task.fold },
      unlabelled: test.responses.map(({ history, response, dialogue }) => ({
        history,
        response,
        dialogueId: String(dialogue),
      })),
    };
  }

  /** Cross-validates the experiment's members. `changes` replace some of the task's options. */
  study(changes?: StudyOptions): Promise<Study> {
    const open = this.#task.experiment === "identity" ? studyIdentifier : studyAssessor;
    return open(this.rows, { ...this.options, ...changes });
  }

  /** Scores a system, and saves its predictions where `chalkmark score` can read them. */
  async record(system: string, outcome: Outcome): Promise<Scored> {
    const { name, rows, folds, accuracy, macroF1, weightedF1 } = outcome;
    const stem = `${name} ${system}`
      .toLowerCase()
      .replace(/[^a-z\d]+/g, "-")
      .replace(/-$/, "");
    const file = join(folderOf(this.#task), `${stem}.csv`);
    const responses = pick(this.#dev.responses, rows);
    await writePredictions(file, outcome, {
      id: responses.map(({ dialogueId, tutor }) => `${dialogueId}/${tutor}`),
      dialogue_id: responses.map(({ dialogueId }) => dialogueId),
      dimension: rows.map(() => name),
      fold: folds,
    });
    const scored = { name, system, n: rows.length, accuracy, macroF1, weightedF1, file };
    this.results.push(scored);
    return scored;
  }

  /** Macro F1, with an interval that resamples whole conversations. */
  headline(name: string, { gold, predicted, labels, groups, accuracy }: Outcome): Headline {
    const interval = scoreInterval(gold, predicted, { labels, groups, seed: this.options.seed });
    return { name, accuracy, ...interval };
  }

  section(title: string, { rows, gold, predicted, labels, probabilities }: Outcome): Section {
    const details = { Response: pick(this.rows, rows).map(({ response }) => response) };
    return predictionSection({ title, gold, predicted, labels, probabilities, details });
  }

  /** Writes the test set's submission file, and returns what every experiment reports. */
  async finish(study: Study): Promise<Pick<Findings, "submission" | "settings" | "results">> {
    const submission = join(folderOf(this.#task), "submission.json");
    const labels = study.targets.map((target) => study.labelUnlabelled(target));
    const annotations = this.#test.responses.map(
      (_, row) => new Map(study.targets.map((target, at) => [target, labels[at][row]])),
    );
    await writeSubmission(submission, this.#test, annotations);
    const settings = { members: study.members, recipe: study.recipe };
    return { submission, settings, results: this.results };
  }
}

/** Where a task's predictions and its `run.json` go. */
export function folderOf(task: Task): string {
  const name = systemName(task.preset, task);
  return join(task.out, task.experiment, task.ablations ? `${name}-ablations` : name);
}
