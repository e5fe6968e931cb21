import { locateCorpora } from "../data/locate.ts";
import { writeReport } from "../report/index.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import { judgeOf } from "../shell/judge.ts";
import type { Terminal } from "../shell/terminal.ts";
import { chooseExperiments, TERMS } from "./choose.ts";
import { type Experiment, figuresOf, runExperiment, type Unfinished } from "./experiment.ts";
import { commandOf, type Job, jobsOf } from "./jobs.ts";
import { lockFolder } from "./lock-folder.ts";
import {
  type ExperimentName,
  isPaper,
  type Monitor,
  type ReproduceOptions,
  type Task,
} from "./options.ts";
import { roundsBefore, runPart } from "./parts.ts";
import { toReport, toText } from "./present.ts";
import { runAll } from "./schedule.ts";

export async function runReproduce(
  wanted: ExperimentName | "all",
  options: ReproduceOptions,
  terminal: Terminal,
): Promise<void> {
  const names = chooseExperiments(wanted, options);
  const needs = names.flatMap((name) => TERMS[name].corpora);
  const paths = await locateCorpora([...new Set(needs)], options, terminal);
  const shared = options.member !== undefined || options.fold !== undefined;
  const openedJudge = await judgeOf(options, terminal);
  const tasks = names.map((experiment): Task => ({ ...options, experiment, paths, openedJudge }));
  const monitor = { ...terminal.job, onNotice: terminal.note };
  if (options.listJobs) return listJobs(tasks, monitor, terminal);
  const { report, force } = options;
  await guardOutputs({ inputs: Object.values(paths), outputs: [report], force }, terminal);
  await lockFolder(names, options, terminal);
  terminal.stopGently();
  const results = shared
    ? await runAll(
        tasks.map((task) => ({ ...task, part: [] })),
        monitor,
      )
    : await runWhole(tasks, monitor);
  const finished = results.filter((result): result is Experiment => !("missing" in result));
  const unfinished = results.filter((result): result is Unfinished => "missing" in result);
  if (options.report && finished.length > 0) await writeReport(options.report, toReport(finished));
  await terminal.result(options, { experiments: finished.map(figuresOf), unfinished }, () =>
    [finished.length > 0 ? toText(finished, options.out) : "", ...unfinished.map(whatIsLeft)]
      .filter(Boolean)
      .join("\n\n"),
  );
}

async function runWhole(tasks: Task[], monitor: Monitor): Promise<(Experiment | Unfinished)[]> {
  const [{ preset, ablations }] = tasks;
  if (!isPaper(preset) || ablations) return runAll(tasks, monitor);
  // A later track's member that would not fit must be refused now, and not hours in.
  for (const task of tasks.slice(1)) {
    await runPart({ ...task, estimateOnly: true }, { ...monitor, onNotice: (): void => undefined });
  }
  const results: (Experiment | Unfinished)[] = [];
  for (const task of tasks) {
    const stacked = task.experiment === "identity";
    for (const round of stacked ? roundsBefore(task) : []) await runAll(round, monitor, true);
    results.push(await runExperiment(stacked ? { ...task, member: [] } : task, monitor));
  }
  return results;
}

async function listJobs(tasks: Task[], monitor: Monitor, terminal: Terminal): Promise<void> {
  const jobs: Job[] = [];
  for (const task of tasks)
    jobs.push(...jobsOf(task, await runPart({ ...task, member: [] }, monitor)));
  const combine = tasks.map((task) => commandOf(task));
  await terminal.result(tasks[0], { jobs, combine }, () =>
    jobs.map(({ command }) => command).join("\n"),
  );
  const count =
    jobs.length === 0 ? "No job is left. Combine" : `After these ${jobs.length} jobs, combine`;
  terminal.note([`${count} the parts with:`, ...combine].join("\n  "));
}

function whatIsLeft({ experiment, missing }: Unfinished): string {
  if (missing.length === 0) {
    return `Every part of ${experiment} is saved. Run the command without --member and --fold to combine them.`;
  }
  const parts = missing.map(({ member, fold }) => `  --member "${member}" --fold ${fold}`);
  const advice = "Run the command without --member and --fold to finish it and combine the parts.";
  return [`This part of ${experiment} is saved. Still to run:`, ...parts, advice].join("\n");
}
