import { join } from "node:path";
import type { UnfinishedError } from "@chalkmark/assess";
import { writeFileAtomic } from "@chalkmark/internal/node";
import manifest from "../../package.json" with { type: "json" };
import { ablations } from "./ablations.ts";
import { actionability } from "./actionability.ts";
import { identity } from "./identity.ts";
import { marking } from "./marking/index.ts";
import type { ExperimentName, Monitor, Task } from "./options.ts";
import { runPart } from "./parts.ts";
import type { Findings } from "./result.ts";
import { sra } from "./sra.ts";
import { tutorChecks } from "./tutor-checks/experiment.ts";
import { folderOf } from "./tutor-run.ts";

/** An experiment's findings and how to get them again. Less its charts, this is its `run.json`. */
export interface Experiment extends Findings {
  experiment: ExperimentName;
  preset: string;
  /** The id of the judge that joined the preset, if one did. */
  judge?: string;
  seed: number;
}

/** An experiment of which only the chosen members and folds have run. */
export interface Unfinished {
  experiment: ExperimentName;
  missing: UnfinishedError["missing"];
}

const RUNNERS = { identity, actionability, sra, marking, "tutor-checks": tutorChecks } as const;

export async function runExperiment(
  task: Task,
  monitor: Monitor,
): Promise<Experiment | Unfinished> {
  const { experiment, preset, seed, folds } = task;
  if (task.part) return { experiment, missing: await runPart(task, monitor) };
  const findings = await (task.ablations ? ablations : RUNNERS[experiment])(task, monitor);
  const result: Experiment = { experiment, preset, judge: task.openedJudge?.id, seed, ...findings };
  const record = {
    kind: "run",
    version: 1,
    chalkmark: manifest.version,
    folds,
    ...figuresOf(result),
  };
  await writeFileAtomic(join(folderOf(task), "run.json"), `${JSON.stringify(record, null, 2)}\n`);
  return result;
}

export function figuresOf({ sections: _, ...figures }: Experiment): Omit<Experiment, "sections"> {
  return figures;
}
