import { listOf } from "@chalkmark/internal";
import { checkChoice } from "./checks.ts";
import type { LabelOptions } from "./encode-labels.ts";
import { MetricsError } from "./errors.ts";
import type { Label } from "./schemes.ts";

/** A figure that sums up a set of predictions. */
export type Metric = "accuracy" | "macroF1" | "weightedF1";

/** How predictions are scored. */
export interface ScoreOptions extends LabelOptions {
  /**
   * The classes of the macro average: all that `way` or `labels` declares (the default), those that
   * occur in gold or the predictions, or a list.
   */
  macroOver?: "declared" | "observed" | readonly Label[];
  /** On SciEntsBank, the macro average leaves out `non_domain`, unless `macroOver` is a list. */
  corpus?: "beetle" | "sciEntsBank" | "scientsbank";
  /** The value of a precision, recall or F1 that is 0 / 0. Default 0. */
  zeroDivision?: 0 | 1;
}

/** All that the scores depend on. Class `c` has its hits, gold and predicted rows from `3 * c`. */
export type Tally = Float64Array;
export const HITS = 0;
export const GOLD = 1;
export const PREDICTED = 2;

/** Counts the given rows, or all. A row may be given several times. */
export function tallyOf(
  gold: Int32Array,
  predicted: Int32Array,
  classes: number,
  rows?: Int32Array,
  weights?: ArrayLike<number>,
): Tally {
  const tally = new Float64Array(3 * classes);
  const length = (rows ?? gold).length;
  for (let index = 0; index < length; index++) {
    const row = rows ? rows[index] : index;
    const weight = weights ? weights[row] : 1;
    tally[3 * gold[row] + GOLD] += weight;
    tally[3 * predicted[row] + PREDICTED] += weight;
    if (gold[row] === predicted[row]) tally[3 * gold[row] + HITS] += weight;
  }
  return tally;
}

/** 2TP / (2TP + FP + FN), which is defined even where precision or recall is not. */
export function f1Of(tally: Tally, index: number, zeroDivision: number): number {
  const rows = tally[3 * index + GOLD] + tally[3 * index + PREDICTED];
  return rows > 0 ? (2 * tally[3 * index + HITS]) / rows : zeroDivision;
}

/** Cohen's kappa, unweighted. */
export function kappaOf(tally: Tally): number {
  let [rows, hits, byChance] = [0, 0, 0];
  for (let at = 0; at < tally.length; at += 3) {
    rows += tally[at + GOLD];
    hits += tally[at + HITS];
    byChance += tally[at + GOLD] * tally[at + PREDICTED];
  }
  return (hits * rows - byChance) / (rows * rows - byChance);
}

/** Gives the classes of the macro average, which for "observed" depend on the tally. */
export function macroClasses(
  labels: readonly Label[],
  { macroOver, corpus, way, labels: declared }: ScoreOptions,
): (tally: Tally) => number[] {
  if (typeof macroOver === "object") {
    const listed = macroOver.map((label) => labels.indexOf(label));
    if (listed.length > 0 && !listed.includes(-1)) return () => listed;
    throw new MetricsError(
      "bad-option",
      `macroOver must list some of ${listOf(labels)}, not [${listOf(macroOver)}].`,
    );
  }
  const rule = macroOver ?? (way || declared ? "declared" : "observed");
  checkChoice("macroOver", rule, ["declared", "observed"]);
  const name = corpus === undefined ? undefined : String(corpus).toLowerCase();
  if (name !== undefined) checkChoice("corpus", name, ["beetle", "scientsbank"]);
  // Dzikovska et al. (2016), footnote 3.
  const kept = labels.flatMap((label, index) =>
    name === "scientsbank" && label === "non_domain" ? [] : [index],
  );
  if (rule === "declared") return () => kept;
  return (tally: Tally) =>
    kept.filter((at) => tally[3 * at + GOLD] + tally[3 * at + PREDICTED] > 0);
}

/** One metric as a function of a tally, for resampling. */
export function metricOf(
  labels: readonly Label[],
  options: ScoreOptions & { metric?: Metric },
): (tally: Tally) => number {
  const { metric = "macroF1", zeroDivision = 0 } = options;
  if (metric === "macroF1") {
    const classesOf = macroClasses(labels, options);
    return (tally: Tally) => {
      const classes = classesOf(tally);
      let total = 0;
      for (const index of classes) total += f1Of(tally, index, zeroDivision);
      return classes.length > 0 ? total / classes.length : zeroDivision;
    };
  }
  const isAccuracy = metric === "accuracy";
  return (tally: Tally) => {
    let total = 0;
    let rows = 0;
    for (let index = 0; index < labels.length; index++) {
      const support = tally[3 * index + GOLD];
      total += isAccuracy ? tally[3 * index + HITS] : support * f1Of(tally, index, 0);
      rows += support;
    }
    return total / rows;
  };
}
