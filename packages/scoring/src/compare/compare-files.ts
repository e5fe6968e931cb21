import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { listOf, option } from "@chalkmark/internal";
import type { AnyMetric } from "@chalkmark/metrics-sra";
import { badOption, checkOptions } from "../errors.ts";
import { metricsFor } from "../measure/figures.ts";
import { notesBySet } from "../measure/tables.ts";
import { isOfClasses, metricNamed } from "../metrics.ts";
import { SCORING_OPTIONS, type ScoringOptions, type Settings, withDefaults } from "../options.ts";
import { readFiles } from "../read/read.ts";
import { type AlignedScheme, align } from "./align.ts";
import { type BaselineOptions, BUILT_IN, runBaseline } from "./baselines.ts";
import { correlations } from "./correlations.ts";
import { featureGroups } from "./feature-groups.ts";
import { testNote } from "./notes.ts";
import { findRun, nameRuns, type Run } from "./run-names.ts";
import { standings } from "./standings.ts";
import { readTags, type Tags } from "./tags.ts";
import type { Comparison, SchemeResult } from "./types.ts";

/** Options of `compareFiles`. */
export interface CompareFilesOptions extends ScoringOptions, BaselineOptions {
  /** What to show and test, ranking by the first. Default: weighted F1 on SRA labels, else macro F1. */
  metrics?: readonly string[];
  /** Names of runs, further files, `majority` or `lexical`. The runs are tested against the first. */
  baselines?: readonly string[];
  /** The path of a table of the feature groups that each run uses. */
  tags?: string;
  /** Whether to give 95% intervals. By default, kappas and measures of marks have them. */
  intervals?: boolean;
  /** The shuffles in each randomisation test. Default 10,000. */
  iterations?: number;
}

/**
 * Ranks several files of predictions on the test sets that all of them cover, and tests which differ.
 *
 * @example
 * const comparison = await compareFiles("gold.csv", ["ours.csv", "theirs.csv"], { metrics: ["kappa"] });
 */
export async function compareFiles(
  goldPath: string,
  runPaths: readonly string[],
  options: CompareFilesOptions = {},
): Promise<Comparison> {
  checkOptions(
    "compareFiles",
    options,
    `${SCORING_OPTIONS} metrics baselines tags intervals iterations trainGrader locateSemEval`,
  );
  const settings = { ...options, ...withDefaults(options) };
  const { iterations = 10_000, seed, unit, warn } = settings;
  const asked = new Set(options.metrics?.map(metricNamed));
  const { runs, baselines } = chooseRuns(runPaths, options);
  const paths = runs.flatMap(({ files }) => files.map(({ path }) => path));
  const tags = await tagsOf(runs, baselines, settings);
  const files = await readFiles(goldPath, paths, settings);
  for (const preset of baselines.filter((name) => !runs.some((run) => run.name === name))) {
    const { run, made } = await runBaseline(preset, files, settings);
    runs.push(run);
    files.runs.push(...made);
  }
  const aligned = await align(files, runs, settings.way, warn);

  const metrics = chooseMetrics(aligned[0], [...asked]);
  const [metric] = metrics;
  const withIntervals = options.intervals ?? !isOfClasses(metrics);
  const names = runs.map(({ name }) => name);
  const baseline = baselines.length > 0 ? names.indexOf(baselines[0]) : undefined;
  const tests = { ...settings, metrics, iterations, baseline, withIntervals };
  const schemes: SchemeResult[] = [];
  for (const scheme of aligned) schemes.push(await standings(scheme, names, tests));
  const untested = notesBySet(schemes[0].runs[0].results, (set) => [
    set.tooFewUnits && testNote(set),
  ]);
  for (const note of untested) warn(note, "too-few-units");
  const systems = schemes[0].runs.filter(({ name }) => !baselines.includes(name));
  return {
    metric,
    metrics,
    unit,
    iterations,
    seed,
    baselines,
    schemes,
    kendallTau: correlations(schemes, metrics),
    featureGroups: tags ? featureGroups(systems, tags, metric) : [],
  };
}

function chooseMetrics({ way, sets }: AlignedScheme, asked: AnyMetric[]): AnyMetric[] {
  const hasClasses = sets.every(([{ labels }]) => labels.length > 0);
  const metrics: AnyMetric[] =
    asked.length > 0 ? asked : [way ? "weightedF1" : hasClasses ? "macroF1" : "rmse"];
  for (const [first] of sets) {
    const allowed = metricsFor(first);
    const unfit = metrics.find((metric) => !allowed.includes(metric));
    if (unfit === undefined) continue;
    const advice = first.marks
      ? ""
      : ` To treat labels as marks, give each its own with ${option("labels.NAME", "MARK")}.`;
    throw badOption(
      `The labels of ${first.set.name} have no ${unfit}, only ${allowed.join(", ")}.${advice}`,
    );
  }
  return metrics;
}

/** A baseline is one of the runs, by name or path; or a further file; or else a built-in one. */
function chooseRuns(
  paths: readonly string[],
  { baselines: given = [], tags }: CompareFilesOptions,
): { runs: Run[]; baselines: string[] } {
  // `runs/*.csv` also matches a file of tags that lies beside the runs.
  const own = paths.filter((path) => tags === undefined || resolve(path) !== resolve(tags));
  const listed = nameRuns(own);
  const others = given.filter((baseline) => !findRun(listed, baseline));
  const builtIn = new Set(others.filter((name) => BUILT_IN.includes(name) && !existsSync(name)));
  const further = others.filter((name) => !builtIn.has(name));
  const unknown = further.filter((path) => !existsSync(path));
  if (unknown.length > 0) {
    const names = listOf(listed.map(({ name }) => name));
    throw badOption(
      `The baseline ${listOf(unknown)} is not a file, nor ${BUILT_IN.join(" or ")}, nor one of the runs: ${names}.`,
    );
  }
  const runs = nameRuns([...own, ...new Set(further)]);
  // More files can lengthen a run's name, so a baseline is followed by its path.
  const pathsOfBaselines = given.map((name) => findRun(listed, name)?.files[0].path ?? name);
  const baselines = [...new Set(pathsOfBaselines.map((path) => findRun(runs, path)?.name ?? path))];
  const count = new Set([...runs.map(({ name }) => name), ...baselines]).size;
  if (count < 2 || count === baselines.length) {
    throw badOption(
      "A comparison needs two runs or more, not all of them baselines. Score a single run instead.",
    );
  }
  return { runs, baselines };
}

async function tagsOf(
  runs: readonly Run[],
  baselines: readonly string[],
  { tags: path, reading, warn }: Settings & { tags?: string },
): Promise<Tags | undefined> {
  if (path === undefined) return undefined;
  const tags = await readTags(path, runs, reading);
  const untagged = runs
    .map(({ name }) => name)
    .filter((name) => !tags.byRun.has(name) && !baselines.includes(name));
  if (untagged.length > 0)
    warn(
      `${path} does not list ${listOf(untagged)}: left out of the feature groups.`,
      "untagged-run",
    );
  return tags;
}
