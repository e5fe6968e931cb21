import { checkChoice, checkKeys, checkLevel, commonLength } from "./checks.ts";
import { checkOptions } from "./errors.ts";
import { holmAdjust } from "./holm.ts";
import { type AnyMetric, METRIC_OPTIONS, measureOf } from "./measures.ts";
import { type RandomizationOptions, randomizationTest } from "./randomization.ts";
import type { Label } from "./schemes.ts";

/** How systems are ranked and tested. */
export interface RankingOptions extends Omit<RandomizationOptions, "alternative"> {
  /** The index of a system that the others are also tested against. */
  baseline?: number;
  /** The level of significance. Default 0.05. */
  alpha?: number;
  /** How p-values allow for several systems being tested against one. Default "holm". */
  adjust?: "holm" | "none";
}

/** How one system stands among the others. */
export interface Standing {
  value: number;
  /** Equal scores share the better rank. */
  rank: number;
  /** The best system, or not significantly different from it. */
  inBestGroup: boolean;
  pAgainstBest: number;
  /** Significantly better than the baseline. */
  aboveBaseline?: boolean;
  pAgainstBaseline?: number;
}

/** The systems in the order given. */
export interface Ranking {
  standings: Standing[];
  /** How many groups, or else rows, were exchanged. */
  units: number;
  /** With so few, even a system that won on all of them would not be significantly better. */
  tooFewUnits: boolean;
}

/** Scores closer than this differ only by rounding. */
const TIE: number = 1e-12;

/**
 * Scores and ranks systems, and tests each against the best and against a baseline.
 *
 * @example
 * const { standings } = rankSystems(gold, [ours, theirs, majority], { groups, baseline: 2 });
 * standings[0]; // { value: 0.61, rank: 1, inBestGroup: true, aboveBaseline: true, … }
 */
export function rankSystems(
  gold: ArrayLike<Label>,
  systems: readonly ArrayLike<Label>[],
  options: RankingOptions = {},
): Ranking {
  checkOptions(
    "rankSystems",
    options,
    `${METRIC_OPTIONS} groups iterations seed baseline alpha adjust`,
  );
  const { baseline, alpha = 0.05, adjust = "holm", ...test } = options;
  const { metric, groups } = test;
  checkLevel("alpha", alpha);
  checkChoice("adjust", adjust, ["holm", "none"]);
  commonLength({ systems });
  commonLength({ gold, groups });
  if (groups) checkKeys("groups", groups);
  if (baseline !== undefined) checkChoice("baseline", baseline, [...systems.keys()]);
  const values = systems.map((predicted) => {
    const { tally, value } = measureOf({ gold, predicted }, options);
    return value(tally(1));
  });
  const ranks = ranksOf(values, metric);
  const units = groups ? new Set(Array.from(groups)).size : gold.length;
  const against = (rival: number): number[] => {
    const pValues = systems
      .toSpliced(rival, 1)
      .map((one) => (units > 1 ? randomizationTest(gold, one, systems[rival], test).pValue : 1));
    return (adjust === "holm" ? holmAdjust(pValues) : pValues).toSpliced(rival, 0, 1);
  };
  const best = ranks.indexOf(1);
  const againstBest = against(best);
  const standings = values.map((value, at): Standing => {
    const pAgainstBest = againstBest[at];
    return { value, rank: ranks[at], inBestGroup: pAgainstBest > alpha, pAgainstBest };
  });
  if (baseline !== undefined) {
    for (const [at, p] of (baseline === best ? againstBest : against(baseline)).entries()) {
      standings[at].pAgainstBaseline = p;
      standings[at].aboveBaseline = ranks[at] < ranks[baseline] && p <= alpha;
    }
  }
  const tests = adjust === "holm" ? Math.max(1, systems.length - 1) : 1;
  return { standings, units, tooFewUnits: (2 * tests) / 2 ** units > alpha };
}

/**
 * 1 for the best value: the highest, or for an error or a mean difference the nearest to 0. Equal
 * values share the better rank, and NaN comes last.
 *
 * @example
 * ranksOf([0.3, 0.2, 0.2], "rmse"); // [3, 1, 1]
 */
export function ranksOf(values: readonly number[], metric: AnyMetric = "macroF1"): number[] {
  const isError = ["rmse", "mae", "standardizedMeanDifference"].includes(metric);
  const merits = values.map((value) =>
    Number.isNaN(value) ? -Infinity : isError ? -Math.abs(value) : value,
  );
  return merits.map((merit) => 1 + merits.filter((other) => other > merit + TIE).length);
}
