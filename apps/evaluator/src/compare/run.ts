import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { AnyMetric } from "@chalkmark/metrics-sra";
import { writeReport } from "../report/index.ts";
import { someOf } from "../score/errors.ts";
import { adviceOn, metricsFor, type Unit } from "../score/figures.ts";
import { isOfClasses } from "../score/metrics.ts";
import { type ReadFlags, readFiles, warnOnce } from "../score/read.ts";
import { notesBySet } from "../score/tables.ts";
import type { Warn } from "../score/types.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { UsageError } from "../shell/usage-error.ts";
import { type AlignedScheme, align } from "./align.ts";
import { BUILT_IN, runBaseline } from "./baselines.ts";
import { correlations } from "./correlations.ts";
import { featureGroups } from "./feature-groups.ts";
import { asCsv, asLatex, asMarkdown, asText } from "./formats.ts";
import { testNote } from "./notes.ts";
import { withPublished } from "./published.ts";
import { comparisonReport } from "./report.ts";
import { findRun, nameRuns, type Run } from "./run-names.ts";
import { standings } from "./standings.ts";
import { readTags, type Tags } from "./tags.ts";
import type { Comparison, SchemeResult } from "./types.ts";

export interface CompareFlags
  extends ReadFlags,
    Pick<SharedOptions, "seed" | "json" | "report" | "force"> {
  baseline?: string[];
  tags?: string;
  metric?: AnyMetric[];
  unit: Unit;
  intervals?: boolean;
  published?: boolean;
  data?: string;
  iterations: number;
  format: "text" | "markdown" | "latex" | "csv" | "json";
}

export async function runCompare(
  goldPath: string,
  runPaths: readonly string[],
  flags: CompareFlags,
  terminal: Terminal,
): Promise<void> {
  const { runs, baselines } = chooseRuns(runPaths, flags);
  const paths = runs.flatMap(({ files }) => files.map(({ path }) => path));
  const { iterations, seed, unit, report, force } = flags;
  await guardOutputs(
    { inputs: [goldPath, ...paths, flags.tags], outputs: [report], force },
    terminal,
  );
  const warn = warnOnce(terminal);
  const tags = await tagsOf(runs, baselines, flags, warn);
  const files = await readFiles(goldPath, paths, flags, {
    onWarning: warn,
    signal: terminal.signal,
  });
  for (const preset of baselines.filter((name) => !runs.some((run) => run.name === name))) {
    const { run, made } = await runBaseline(preset, files, flags, terminal);
    runs.push(run);
    files.runs.push(...made);
  }
  const aligned = await align(files, runs, flags.way, warn);

  const metrics = chooseMetrics(aligned[0], flags);
  const [metric] = metrics;
  const withIntervals = flags.intervals ?? !isOfClasses(metrics);
  const names = runs.map(({ name }) => name);
  const baseline = baselines.length > 0 ? names.indexOf(baselines[0]) : undefined;
  const settings = { metrics, unit, iterations, seed, baseline, withIntervals, ...terminal.job };
  const schemes: SchemeResult[] = [];
  for (const scheme of aligned) schemes.push(await standings(scheme, names, settings));
  const untested = notesBySet(schemes[0].runs[0].results, (set) => [
    set.tooFewUnits && testNote(set),
  ]);
  for (const note of untested) warn(note);
  for (const advice of adviceOn(schemes[0].runs[0].results)) terminal.note(advice);
  const systems = schemes[0].runs.filter(({ name }) => !baselines.includes(name));
  const comparison: Comparison = {
    metric,
    metrics,
    unit,
    iterations,
    seed,
    baselines,
    schemes: flags.published ? withPublished(schemes, metric) : schemes,
    kendallTau: correlations(schemes, metrics),
    featureGroups: tags ? featureGroups(systems, tags, metric) : [],
  };
  if (flags.report) {
    await writeReport(flags.report, comparisonReport(comparison, goldPath));
    terminal.note(`Wrote ${flags.report}`);
  }
  await print(comparison, flags, terminal);
}

function chooseMetrics({ way, sets }: AlignedScheme, { metric: asked }: CompareFlags): AnyMetric[] {
  const hasClasses = sets.every(([{ labels }]) => labels.length > 0);
  const metrics = asked ?? [way ? "weightedF1" : hasClasses ? "macroF1" : "rmse"];
  for (const [first] of sets) {
    const allowed = metricsFor(first);
    const unfit = metrics.find((metric) => !allowed.includes(metric));
    if (unfit === undefined) continue;
    const advice = first.marks
      ? ""
      : " To treat labels as marks, give each its own: --labels NAME=MARK,…";
    throw new UsageError(
      `The labels of ${first.set.name} have no ${unfit}, only ${allowed.join(", ")}.${advice}`,
    );
  }
  return metrics;
}

/** A baseline is one of the runs, by name or path; or a further file; or else a built-in one. */
function chooseRuns(
  paths: readonly string[],
  { baseline: given = [], tags }: CompareFlags,
): { runs: Run[]; baselines: string[] } {
  // `runs/*.csv` also matches a file of tags that lies beside the runs.
  const own = paths.filter((path) => tags === undefined || resolve(path) !== resolve(tags));
  const listed = nameRuns(own);
  const others = given.filter((baseline) => !findRun(listed, baseline));
  const builtIn = new Set(others.filter((name) => BUILT_IN.includes(name) && !existsSync(name)));
  const further = others.filter((name) => !builtIn.has(name));
  const unknown = further.filter((path) => !existsSync(path));
  if (unknown.length > 0) {
    const names = someOf(listed.map(({ name }) => name));
    throw new UsageError(
      `The baseline ${someOf(unknown)} is not a file, nor ${BUILT_IN.join(" or ")}, nor one of the runs: ${names}.`,
    );
  }
  const runs = nameRuns([...own, ...new Set(further)]);
  // More files can lengthen a run's name, so a baseline is followed by its path.
  const pathsOfBaselines = given.map((name) => findRun(listed, name)?.files[0].path ?? name);
  const baselines = [...new Set(pathsOfBaselines.map((path) => findRun(runs, path)?.name ?? path))];
  const count = new Set([...runs.map(({ name }) => name), ...baselines]).size;
  if (count < 2 || count === baselines.length) {
    throw new UsageError(
      "compare needs two runs or more, not all of them baselines. For one, use score.",
    );
  }
  return { runs, baselines };
}

async function tagsOf(
  runs: readonly Run[],
  baselines: readonly string[],
  { tags: path, encoding }: CompareFlags,
  warn: Warn,
): Promise<Tags | undefined> {
  if (path === undefined) return undefined;
  const tags = await readTags(path, runs, { onWarning: warn, encoding });
  const untagged = runs
    .map(({ name }) => name)
    .filter((name) => !tags.byRun.has(name) && !baselines.includes(name));
  if (untagged.length > 0)
    warn(`${path} does not list ${someOf(untagged)}: left out of the feature groups.`);
  return tags;
}

async function print(
  comparison: Comparison,
  { format, json }: CompareFlags,
  terminal: Terminal,
): Promise<void> {
  if (format === "csv") {
    for await (const chunk of asCsv(comparison)) await terminal.write(chunk);
    return;
  }
  const draw = format === "markdown" ? asMarkdown : format === "latex" ? asLatex : asText;
  await terminal.result({ json: json || format === "json" }, comparison, () => draw(comparison));
}
