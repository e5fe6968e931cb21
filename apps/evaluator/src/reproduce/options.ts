import type { Judge, System } from "@chalkmark/assess";
import type { CorpusName, DataSetName } from "@chalkmark/corpora";
import type { JobOptions } from "@chalkmark/internal";
import type { SharedOptions } from "../shell/options.ts";

export const EXPERIMENTS = ["identity", "actionability", "sra", "marking", "tutor-checks"] as const;

export type ExperimentName = (typeof EXPERIMENTS)[number];

export interface ReproduceOptions extends SharedOptions {
  out: string;
  ablations?: boolean;
  listJobs?: boolean;
  folds?: number;
  member?: string[];
  fold?: number[];
}

/** One experiment to run. It is plain data, so that it can be sent to a worker. */
export interface Task extends ReproduceOptions {
  experiment: ExperimentName;
  paths: Partial<Record<CorpusName | DataSetName, string>>;
  /** Stops short of the findings: trains the chosen members and folds, and fits these systems. */
  part?: System[];
  estimateOnly?: boolean;
  /** The judge that the flags name. A task that has one stays on the main thread. */
  openedJudge?: Judge;
}

/** How a running experiment is followed and stopped. */
export interface Monitor extends JobOptions {
  onNotice(notice: string): void;
}

/** What a run's files are named after: its preset, and whether a judge joined it. */
export function systemName(preset: string, { judge }: Pick<ReproduceOptions, "judge">): string {
  return judge === undefined ? preset : `${preset}-judge`;
}

/** Whether a preset is the first paper's pipeline, at either size. */
export function isPaper(preset: string | undefined): boolean {
  return preset === "paper" || preset === "paper-small";
}
