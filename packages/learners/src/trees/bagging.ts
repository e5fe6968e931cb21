import { createRandom, type Random, range } from "@chalkmark/internal";
import { checkOptions, requireOptions } from "../errors.ts";
import { type Features, toDense } from "../matrix.ts";
import type { TreeModel } from "../model.ts";
import {
  FIT_OPTIONS,
  type FitOptions,
  report,
  type TrainingSet,
  toTrainingSet,
} from "../training-set.ts";
import { draw, toBins, toSample, usefulColumns } from "./bins.ts";
import { averagedShape, toForest } from "./forest.ts";
import { HistogramPool } from "./histogram-pool.ts";
import {
  bestSharedSplit,
  splitLeaf,
  sumTargets,
  toVectorLeaf,
  type VectorLeaf,
  type VectorTreeJob,
} from "./vector-splits.ts";

export interface BaggingOptions extends FitOptions {
  /** Default 30. */
  trees?: number;
  /** Default 12. */
  maxDepth?: number;
  /** The least weight in a leaf, where a row weighs 1 unless told otherwise. Default 2. */
  minLeafRows?: number;
  /** The share of the columns drawn for each tree. Default 1. */
  columnFraction?: number;
  /** Bins for each column, up to 256. Default 32. */
  maxBins?: number;
}

const STAGE: string = "Bagging trees";

/**
 * Gini trees on bootstrap samples, whose leaves' class shares are averaged.
 *
 * @example
 * predict(fitBagging(features, labels, { trees: 50, seed: 1 }), newFeatures);
 */
export function fitBagging(
  features: Features,
  labels: ArrayLike<number>,
  options: BaggingOptions = {},
): TreeModel {
  checkOptions(
    "fitBagging",
    options,
    `${FIT_OPTIONS} trees maxDepth minLeafRows columnFraction maxBins`,
  );
  const { trees = 30, maxDepth = 12, minLeafRows = 2, columnFraction = 1, maxBins = 32 } = options;
  requireOptions("a whole number above 0", { trees, maxDepth, minLeafRows });
  requireOptions("above 0 and at most 1", { columnFraction });
  requireOptions("from 2 to 256", { maxBins });
  const set = toTrainingSet(features, labels, options);
  const random = createRandom(options.seed ?? 0);
  const bins = toBins(toDense(set.matrix), maxBins);
  const slots = new Int32Array(bins.entries.length + 1);
  const pool = new HistogramPool();
  const width = set.classes + 1;
  const grown = range(trees).map((tree) => {
    report(options, STAGE, tree, trees);
    const targets = bootstrap(set, random);
    const rows = Int32Array.from(range(bins.rows).filter((row) => targets[row * width] > 0));
    const sample = toSample(bins, rows, draw(usefulColumns(bins), columnFraction, random), slots);
    const job = { bins, sample, pool, targets, width, l2: 0, minLeafWeight: minLeafRows };
    const root = toVectorLeaf(job, rows);
    grow(job, root, maxDepth, 1 / trees);
    return { root: root.node, firstClass: 0 };
  });
  report(options, STAGE, trees, trees);
  return toForest(averagedShape(set), grown);
}

/** Draws rows with replacement, as weighted one-hot targets [row, 1 + class]. */
function bootstrap({ labels, classes, weights }: TrainingSet, random: Random): Float64Array {
  const rows = range(labels.length).filter((row) => weights[row] > 0);
  const targets = new Float64Array(labels.length * (classes + 1));
  for (let drawn = 0; drawn < rows.length; drawn++) {
    const row = rows[Math.floor(random() * rows.length)];
    targets[row * (classes + 1)] += weights[row];
    targets[row * (classes + 1) + 1 + labels[row]] += weights[row];
  }
  return targets;
}

function grow(job: VectorTreeJob, leaf: VectorLeaf, depthLeft: number, vote: number): void {
  const [weight, ...totals] = sumTargets(job, leaf.rows);
  const split =
    depthLeft > 0 && !totals.includes(weight) ? bestSharedSplit(job, [leaf]) : undefined;
  if (split) {
    for (const child of splitLeaf(job, leaf, split, depthLeft === 1)) {
      grow(job, child, depthLeft - 1, vote);
    }
    return;
  }
  leaf.node.values = totals.map((total) => (vote * total) / weight);
  job.pool.release(leaf.histogram);
}
