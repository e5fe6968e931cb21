import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Metric } from "@chalkmark/metrics-sra";
import { writeReport } from "../report/index.ts";
import { someOf } from "../score/errors.ts";
import { type ReadFlags, readFiles, warnOnce } from "../score/read.ts";
import type { Warn } from "../score/types.ts";
import { guardOutputs } from "../shell/guard-outputs.ts";
import type { SharedOptions } from "../shell/options.ts";
import type { Terminal } from "../shell/terminal.ts";
import { UsageError } from "../shell/usage-error.ts";
import { align } from "./align.ts";
import { correlations } from "./correlations.ts";
import { featureGroups } from "./feature-groups.ts";
import { asCsv, asLatex, asMarkdown, asText } from "./formats.ts";
import { comparisonReport } from "./report.ts";
import { findRun, nameRuns, type Run } from "./run-names.ts";
import { standings } from "./standings.ts";
import { readTags, type Tags } from "./tags.ts";
import type { Comparison, SchemeResult } from "./types.ts";

export interface CompareFlags extends ReadFlags, Pick<SharedOptions, "seed" | "json" | "report"> {
  baseline?: string[];
  tags?: string;
  metric?: Metric;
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
  await guardOutputs({ inputs: [goldPath, ...paths, flags.tags], outputs: [flags.report] });
  const warn = warnOnce(terminal);
  const tags = await tagsOf(runs, baselines, flags, warn);
  const { gold, runs: files } = await readFiles(goldPath, paths, flags, warn);
  const aligned = align({ gold, files }, runs, flags.way, warn);

  const { iterations, seed, metric = aligned[0].way ? "weightedF1" : "macroF1" } = flags;
  const names = runs.map(({ name }) => name);
  const baseline = baselines.length > 0 ? names.indexOf(baselines[0]) : undefined;
  const schemes: SchemeResult[] = [];
  for (const scheme of aligned) {
    schemes.push(
      await standings(scheme, names, { metric, iterations, seed, baseline, ...terminal.job }),
    );
  }
  const systems = schemes[0].runs.filter(({ name }) => !baselines.includes(name));
  const comparison: Comparison = {
    metric,
    iterations,
    seed,
    baselines,
    schemes,
    kendallTau: correlations(schemes, metric),
    featureGroups: tags ? featureGroups(systems, tags) : [],
  };
  if (flags.report) {
    await writeReport(flags.report, comparisonReport(comparison, goldPath));
    terminal.note(`Wrote ${flags.report}`);
  }
  await print(comparison, flags, terminal);
}

/** A baseline may be one of the runs, by name or path, or a further file. */
function chooseRuns(
  paths: readonly string[],
  { baseline: given = [], tags }: CompareFlags,
): { runs: Run[]; baselines: string[] } {
  // `runs/*.csv` also matches a file of tags that lies beside the runs.
  const own = paths.filter((path) => tags === undefined || resolve(path) !== resolve(tags));
  const listed = nameRuns(own);
  const further = given.filter((baseline) => !findRun(listed, baseline));
  const unknown = further.filter((path) => !existsSync(path));
  if (unknown.length > 0) {
    const names = someOf(listed.map(({ name }) => name));
    throw new UsageError(
      `The baseline ${someOf(unknown)} is not a file, nor one of the runs: ${names}.`,
    );
  }
  const runs = nameRuns([...own, ...new Set(further)]);
  // More files can lengthen a run's name, so a baseline is followed by its path.
  const pathsOfBaselines = given.map((name) => findRun(listed, name)?.files[0].path ?? name);
  const baselines = [...new Set(pathsOfBaselines.map((path) => (findRun(runs, path) as Run).name))];
  if (runs.length < 2 || runs.length === baselines.length) {
    throw new UsageError(
      "compare needs two runs or more, not all of them baselines. For one, use score.",
    );
  }
  return { runs, baselines };
}

async function tagsOf(
  runs: readonly Run[],
  baselines: readonly string[],
  { tags: path }: CompareFlags,
  warn: Warn,
): Promise<Tags | undefined> {
  if (path === undefined) return undefined;
  const tags = await readTags(path, runs, warn);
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
