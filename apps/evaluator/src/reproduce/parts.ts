import { type System, UnfinishedError } from "@chalkmark/assess";
import { breathe } from "@chalkmark/internal";
import { GROWTHS, metaModel } from "./identity-systems.ts";
import { isPaper, type Monitor, type Task } from "./options.ts";
import { TutorRun } from "./tutor-run.ts";

/** Does a task's share of the work into the work folder, and gives the folds that are still to run. */
export async function runPart(task: Task, monitor: Monitor): Promise<UnfinishedError["missing"]> {
  const run = await TutorRun.open(task, monitor);
  try {
    const study = await run.study({ metaModels: metaModelsOf(task) });
    for (const system of task.part ?? []) {
      await breathe(monitor.signal);
      study.evaluate(task.experiment, system);
    }
    return [];
  } catch (error) {
    if (error instanceof UnfinishedError) return error.missing;
    throw error;
  }
}

/**
 * Identity's work in rounds: the members, then the meta-models that can be fitted side by side.
 * The experiment itself then finds them in the work folder.
 */
export function roundsBefore(task: Task): Task[][] {
  const boosters = GROWTHS.map((growth): System[] => [
    { recipe: metaModel(growth, task.preset) },
    { recipe: metaModel(growth, task.preset, true) },
    { recipe: metaModel(growth, task.preset), onScoredRows: true },
  ]);
  const votes: System[][] = [[{}], [{ onScoredRows: true }]];
  const fitting = (part: System[]): Task => ({ ...task, part, member: [] });
  return [[{ ...task, part: [] }], boosters.map(fitting), votes.map(fitting)];
}

/** In each fold a booster is fitted plain, on its own and the vote's pseudolabels, and twice by the paper's protocol. */
function metaModelsOf({ experiment, preset, folds = 5 }: Task): number {
  return experiment === "identity" && isPaper(preset) ? GROWTHS.length * (5 * folds + 2) : 0;
}
