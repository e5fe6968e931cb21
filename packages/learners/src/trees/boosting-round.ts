import { range, softmaxInto } from "@chalkmark/internal";
import type { TrainingSet } from "../training-set.ts";
import type { Bins, Sample } from "./bins.ts";
import type { BoostingSettings } from "./boosting-options.ts";
import type { Tree } from "./forest.ts";
import { growGradientTree } from "./gradient-tree.ts";
import { HistogramPool } from "./histogram-pool.ts";
import { growSymmetricTree } from "./symmetric-tree.ts";

export type LabelledRows = Pick<TrainingSet, "labels" | "classes" | "weights">;

/** One round's trees, which can be grown in any order. */
export interface Round {
  size: number;
  grow(place: number): Tree;
}

/** Opens a round on a sample, given the logits [row, class] so far. */
export type RoundGrower = (sample: Sample, logits: Float64Array) => Round;

/** Two classes need only one tree. */
export function treesPerRound(classes: number, { growth }: BoostingSettings): number {
  if (growth === "symmetric") return 1;
  return classes <= 2 ? classes - 1 : classes;
}

/** A tree for each class. */
export function classTreeGrower(
  { labels, classes, weights }: LabelledRows,
  bins: Bins,
  settings: BoostingSettings,
): RoundGrower {
  const pool = new HistogramPool();
  const probabilities = new Float64Array(bins.rows * classes);
  const gradients = new Float64Array(bins.rows);
  const hessians = new Float64Array(bins.rows);
  const size = treesPerRound(classes, settings);
  // All classes step at once, so LightGBM and XGBoost each damp the step by their own factor.
  const damping = classes <= 2 ? 1 : settings.growth === "leaf-wise" ? classes / (classes - 1) : 2;
  return (sample: Sample, logits: Float64Array): Round => {
    const { rows } = sample;
    for (const row of rows) softmaxInto(logits, probabilities, row * classes, classes);
    const job = { bins, sample, pool, gradients, hessians, ...settings };
    const grow = (place: number): Tree => {
      const label = classes - size + place;
      for (let at = 0; at < rows.length; at++) {
        const row = rows[at];
        const probability = probabilities[row * classes + label];
        gradients[row] = weights[row] * (probability - Number(labels[row] === label));
        hessians[row] = weights[row] * damping * probability * (1 - probability);
      }
      return { root: growGradientTree(job), firstClass: label };
    };
    return { size, grow };
  };
}

/** One symmetric tree for all classes, with a Newton step in each leaf. */
export function symmetricTreeGrower(
  { labels, classes, weights }: LabelledRows,
  bins: Bins,
  { l2, maxDepth, learningRate, minLeafHessian }: BoostingSettings,
): RoundGrower {
  const pool = new HistogramPool();
  const width = classes + 1;
  const probabilities = new Float64Array(bins.rows * classes);
  const targets = new Float64Array(bins.rows * width);
  const damping = classes / Math.max(1, classes - 1);
  const newtonStep = (rows: Int32Array): number[] =>
    range(classes).map((label) => {
      let residual = 0;
      let hessian = l2;
      for (let at = 0; at < rows.length; at++) {
        const probability = probabilities[rows[at] * classes + label];
        residual += targets[rows[at] * width + 1 + label];
        hessian += weights[rows[at]] * damping * probability * (1 - probability);
      }
      return (learningRate * residual) / Math.max(hessian, minLeafHessian);
    });
  return (sample: Sample, logits: Float64Array): Round => {
    for (const row of sample.rows) {
      softmaxInto(logits, probabilities, row * classes, classes);
      targets[row * width] = weights[row];
      for (let label = 0; label < classes; label++) {
        const residual = Number(labels[row] === label) - probabilities[row * classes + label];
        targets[row * width + 1 + label] = weights[row] * residual;
      }
    }
    const job = { bins, sample, pool, targets, width, l2, minLeafWeight: 0 };
    const grow = (): Tree => ({
      root: growSymmetricTree(job, maxDepth, newtonStep),
      firstClass: 0,
    });
    return { size: 1, grow };
  };
}
