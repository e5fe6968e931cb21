import { GRADER_PRESETS } from "@chalkmark/assess";
import { locateCorpora } from "../data/locate.ts";
import { writeReport } from "../report/index.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import type { Terminal } from "../shell/terminal.ts";
import { UsageError } from "../shell/usage-error.ts";
import { type Experiment, figuresOf, type Unfinished } from "./experiment.ts";
import { EXPERIMENTS, type ExperimentName, type ReproduceOptions } from "./options.ts";
import { toReport, toText } from "./present.ts";
import { runAll } from "./schedule.ts";

const TUTOR_PRESETS: readonly string[] = ["fast", "accurate", "paper"];

export async function runReproduce(
  wanted: ExperimentName | "all",
  options: ReproduceOptions,
  terminal: Terminal,
): Promise<void> {
  const names = chooseExperiments(wanted, options);
  const needs = names.flatMap((name) =>
    name === "sra" ? (["semeval5way"] as const) : (["mrbenchDev", "mrbenchTest"] as const),
  );
  const paths = await locateCorpora([...new Set(needs)], options, terminal);
  await guardOutputs({ inputs: Object.values(paths), outputs: [options.report] });
  const tasks = names.map((experiment) => ({ ...options, experiment, paths }));
  const onNotice = (notice: string): void => terminal.note(notice);
  const results = await runAll(tasks, { ...terminal.job, onNotice });
  const finished = results.filter((result): result is Experiment => !("missing" in result));
  const unfinished = results.filter((result): result is Unfinished => "missing" in result);
  if (options.report && finished.length > 0) await writeReport(options.report, toReport(finished));
  await terminal.result(options, { experiments: finished.map(figuresOf), unfinished }, () =>
    [finished.length > 0 ? toText(finished, options.out) : "", ...unfinished.map(whatIsLeft)]
      .filter(Boolean)
      .join("\n\n"),
  );
}

/** `all` is every experiment that the preset and the flags suit. One that is named must suit them. */
function chooseExperiments(
  wanted: ExperimentName | "all",
  options: ReproduceOptions,
): ExperimentName[] {
  const { preset, ablations, folds, fold = [], member } = options;
  const forTutors = ablations || folds !== undefined || fold.length > 0 || member !== undefined;
  const sraPresets = [...GRADER_PRESETS, "participants"];
  const beyond = fold.find((number) => number > (folds ?? 5));
  if (beyond) throw new UsageError(`There is no fold ${beyond}: there are ${folds ?? 5} folds.`);
  if (ablations && (member || fold.length > 0)) {
    throw new UsageError(
      "--ablations cannot be run in parts. It resumes by itself where it stopped.",
    );
  }
  if (wanted === "sra" && forTutors) {
    throw new UsageError(
      "--ablations, --folds, --fold and --member are for identity and actionability.",
    );
  }
  const suits = (name: ExperimentName): boolean =>
    name === "sra" ? sraPresets.includes(preset) && !forTutors : TUTOR_PRESETS.includes(preset);
  const names = (wanted === "all" ? [...EXPERIMENTS] : [wanted]).filter(suits);
  if (names.length > 0) return names;
  throw new UsageError(
    `The preset "${preset}" cannot run ${wanted}. For identity and actionability use ` +
      `${TUTOR_PRESETS.join(", ")}; for sra use ${sraPresets.join(", ")}.`,
  );
}

function whatIsLeft({ experiment, missing }: Unfinished): string {
  const parts = missing.map(({ member, fold }) => `  --member "${member}" --fold ${fold}`);
  const advice = "Run the command without --member and --fold to finish it and combine the parts.";
  return [`This part of ${experiment} is saved. Still to run:`, ...parts, advice].join("\n");
}
