import { breathe, sum } from "@chalkmark/internal";
import { checkOptions } from "./errors.ts";
import { match, warnOfSkipped } from "./match/match.ts";
import { type Scorable, scorable } from "./match/scheme.ts";
import { chooseGranularity, type Granularity } from "./match/ways.ts";
import type { MacroOver } from "./measure/figures.ts";
import { type Means, meansOver, measure, type SetResult } from "./measure/measure.ts";
import { probabilitiesOf } from "./measure/probabilities.ts";
import { rowsOf, type ScoredRows } from "./measure/rows.ts";
import { SCORING_OPTIONS, type ScoringOptions, withDefaults } from "./options.ts";
import { labelNamer } from "./read/label-names.ts";
import { readFiles } from "./read/read.ts";

/** Options of `scoreFiles`. */
export interface ScoreFilesOptions extends ScoringOptions {
  /** The classes of the macro average: those that occur (the default), the scheme's, or a list. */
  macroOver?: MacroOver;
  /** Also gives the `rows` of each set. */
  withRows?: boolean;
}

/** The scores of one file of predictions. */
export interface FileScores {
  n: number;
  /** One for each test set or dimension. */
  results: SetResult[];
  /** Present with two test sets or more. */
  means?: Means;
  seed: number;
  /** What SRA labels were scored as: 5, 3 or 2 ways, or three levels of correctness. */
  scheme?: Granularity;
  /** With `withRows`: one for each of `results`. */
  rows?: ScoredRows[];
}

/**
 * Scores a file of predicted labels or marks against a file of gold ones.
 *
 * @example
 * const { results: [{ macroF1, intervals }] } = await scoreFiles("gold.csv", "run.csv", { way: 3 });
 */
export async function scoreFiles(
  goldPath: string,
  predictedPath: string,
  options: ScoreFilesOptions = {},
): Promise<FileScores> {
  checkOptions("scoreFiles", options, `${SCORING_OPTIONS} macroOver withRows`);
  const settings = withDefaults(options);
  const { seed, unit, warn } = settings;
  const { gold, runs } = await readFiles(goldPath, [predictedPath], settings);
  const matched = await match(gold, runs[0], warn);
  warnOfSkipped(predictedPath, matched, warn);
  const scheme = chooseGranularity(matched, settings.way, warn);
  const labelOf = labelNamer(settings.labels);
  const macroOver =
    typeof options.macroOver === "object"
      ? options.macroOver.map((label) => labelOf(String(label)) ?? "")
      : options.macroOver;
  const sets: Scorable[] = [];
  const results: SetResult[] = [];
  const rows: ScoredRows[] | undefined = options.withRows ? [] : undefined;
  for (const set of matched) {
    const scored = await scorable(set, scheme, warn);
    const probabilities = probabilitiesOf(scored, warn);
    sets.push(scored);
    results.push(measure(scored, probabilities, { seed, unit, macroOver }));
    rows?.push(await rowsOf(scored, probabilities));
    options.onProgress?.({ stage: "Scoring", done: sets.length, total: matched.length });
    await breathe(options.signal);
  }
  const means = meansOver(sets, results);
  return { n: sum(results.map(({ n }) => n)), results, means, seed, scheme, rows };
}
