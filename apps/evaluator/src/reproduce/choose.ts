import { GRADER_PRESETS } from "@chalkmark/assess";
import { UsageError } from "../shell/usage-error.ts";
import { MARKING_DATA } from "./marking/classes.ts";
import type { ExperimentName, ReproduceOptions, Task } from "./options.ts";
import { TUTOR_CHECK_CORPORA } from "./tutor-checks/experiment.ts";

/** What an experiment reads, and what it can be asked. */
interface Terms {
  corpora: readonly (keyof Task["paths"])[];
  presets: readonly string[];
  /** Whether it cross-validates a preset's members, and so has folds, parts and ablations. */
  inFolds?: boolean;
}

const ON_MRBENCH: Terms = {
  corpora: ["mrbenchDev", "mrbenchTest"],
  presets: ["fast", "accurate", "paper-small", "paper"],
  inFolds: true,
};

export const TERMS: Readonly<Record<ExperimentName, Terms>> = {
  identity: ON_MRBENCH,
  actionability: ON_MRBENCH,
  sra: { corpora: ["semeval5way"], presets: [...GRADER_PRESETS, "participants"] },
  marking: { corpora: MARKING_DATA, presets: ["fast", "accurate"] },
  "tutor-checks": { corpora: TUTOR_CHECK_CORPORA, presets: ["fast"] },
};

const OF_THE_PAPERS: readonly ExperimentName[] = ["identity", "actionability", "sra"];

/** `all` is every experiment of the papers that the preset and the flags suit. One that is named must suit them. */
export function chooseExperiments(
  wanted: ExperimentName | "all",
  options: ReproduceOptions,
): ExperimentName[] {
  const { preset, ablations, folds, fold = [], member, listJobs } = options;
  const inParts = member !== undefined || fold.length > 0;
  const needsFolds = ablations || listJobs || inParts || folds !== undefined;
  const beyond = fold.find((number) => number > (folds ?? 5));
  if (beyond) throw new UsageError(`There is no fold ${beyond}: there are ${folds ?? 5} folds.`);
  if (listJobs && inParts) {
    throw new UsageError("--list-jobs lists every member and fold. Leave out --member and --fold.");
  }
  if (ablations && (listJobs || inParts)) {
    throw new UsageError(
      "--ablations cannot be run in parts. It resumes by itself where it stopped.",
    );
  }
  const possible = (wanted === "all" ? OF_THE_PAPERS : [wanted]).filter(
    (name) => TERMS[name].inFolds || !needsFolds,
  );
  if (possible.length === 0) {
    throw new UsageError(
      "--ablations, --folds, --fold, --member and --list-jobs are for identity and actionability.",
    );
  }
  const names = possible.filter((name) => TERMS[name].presets.includes(preset));
  if (names.length > 0) return names;
  const advice = possible.map((name) => `For ${name} use ${TERMS[name].presets.join(", ")}.`);
  throw new UsageError(`The preset "${preset}" cannot run ${wanted}. ${advice.join(" ")}`);
}
