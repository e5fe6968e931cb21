import { type Bins, partition, type Sample, type Split, splitAfter } from "./bins.ts";
import type { BoostingSettings } from "./boosting-options.ts";
import type { TreeNode } from "./forest.ts";
import { type HistogramPool, subtract } from "./histogram-pool.ts";

export interface GradientTreeJob extends BoostingSettings {
  bins: Bins;
  sample: Sample;
  pool: HistogramPool;
  /** By row, for one class. */
  gradients: Float64Array;
  hessians: Float64Array;
}

interface Leaf {
  node: TreeNode;
  rows: Int32Array;
  depth: number;
  gradient: number;
  hessian: number;
}

interface Candidate {
  leaf: Leaf;
  split: Split;
  /** [slot, gradient and hessian] */
  histogram: Float64Array;
}

/** Gains below this are rounding error. */
const MIN_GAIN: number = 1e-9;

/**
 * Grows one class's tree, always splitting the leaf that gains most. With a limit on leaves that is
 * LightGBM's leaf-wise growth; with only a limit on depth it gives XGBoost's depth-wise tree.
 */
export function growGradientTree(job: GradientTreeJob): TreeNode {
  const { bins, sample, pool } = job;
  const candidates: Candidate[] = [];
  const consider = (leaf: Leaf, histogram: Float64Array): void => {
    const split = canSplit(job, leaf) ? bestSplit(job, leaf, histogram) : undefined;
    if (split) candidates.push({ leaf, split, histogram });
    else pool.release(histogram);
  };
  const root = toLeaf(job, sample.rows.slice(), 0);
  consider(root, buildHistogram(job, root.rows));
  for (let leaves = 2; leaves <= job.maxLeaves; leaves++) {
    const best = candidates.sort((a, b) => a.split.gain - b.split.gain).pop();
    if (!best) break;
    const { leaf, split, histogram } = best;
    const [left, right] = partition(bins, leaf.rows, split).map((rows) =>
      toLeaf(job, rows, leaf.depth + 1),
    );
    const { column, gain } = split;
    const threshold = bins.edges[column][split.bin];
    leaf.node.branch = { column, threshold, gain, left: left.node, right: right.node };
    const [small, large] = left.rows.length < right.rows.length ? [left, right] : [right, left];
    if (leaves === job.maxLeaves || !(canSplit(job, large) || canSplit(job, small))) {
      pool.release(histogram);
      continue;
    }
    const smallHistogram = buildHistogram(job, small.rows);
    subtract(histogram, smallHistogram, 2 * sample.firstSlots[sample.columns.length]);
    consider(small, smallHistogram);
    consider(large, histogram);
  }
  for (const { histogram } of candidates) pool.release(histogram);
  return root.node;
}

function toLeaf(job: GradientTreeJob, rows: Int32Array, depth: number): Leaf {
  const { gradients, hessians } = job;
  let gradient = 0;
  let hessian = 0;
  for (let at = 0; at < rows.length; at++) {
    gradient += gradients[rows[at]];
    hessian += hessians[rows[at]];
  }
  const value = (-job.learningRate * gradient) / Math.max(hessian + job.l2, job.minLeafHessian);
  return { node: { values: [value], branch: undefined }, rows, depth, gradient, hessian };
}

function canSplit(job: GradientTreeJob, { rows, depth, hessian }: Leaf): boolean {
  return (
    depth < job.maxDepth && rows.length >= 2 * job.minLeafRows && hessian >= 2 * job.minLeafHessian
  );
}

function buildHistogram(job: GradientTreeJob, rows: Int32Array): Float64Array {
  const { gradients, hessians } = job;
  const { rowStarts, slots, firstSlots, columns } = job.sample;
  const histogram = job.pool.take(2 * firstSlots[columns.length]);
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    const gradient = gradients[row];
    const hessian = hessians[row];
    for (let at = rowStarts[row], end = rowStarts[row + 1]; at < end; at++) {
      const cell = slots[at] << 1;
      histogram[cell] += gradient;
      histogram[cell | 1] += hessian;
    }
  }
  return histogram;
}

function bestSplit(job: GradientTreeJob, leaf: Leaf, histogram: Float64Array): Split | undefined {
  const { firstSlots, commonSlots } = job.sample;
  const { l2 } = job;
  const { gradient, hessian } = leaf;
  // As in LightGBM, a side's share of the hessian stands for its share of the rows.
  const least = Math.max(
    job.minLeafHessian,
    ((job.minLeafRows - 0.5) * hessian) / leaf.rows.length,
  );
  const most = hessian - least;
  const unsplit = (gradient * gradient) / (hessian + l2);
  let best = unsplit + MIN_GAIN;
  let bestSlot = -1;
  for (let index = 0; index < commonSlots.length; index++) {
    const common = commonSlots[index];
    for (let step = 1; step >= -1; step -= 2) {
      let nearGradient = 0;
      let nearHessian = 0;
      const first = step > 0 ? firstSlots[index] : firstSlots[index + 1] - 1;
      for (let slot = first; slot !== common; slot += step) {
        nearGradient += histogram[slot << 1];
        nearHessian += histogram[(slot << 1) | 1];
        if (nearHessian < least) continue;
        if (nearHessian > most) break;
        const farGradient = gradient - nearGradient;
        const near = nearHessian + l2;
        const far = hessian - nearHessian + l2;
        // G²/H summed over both sides, multiplied out to save two divisions.
        const score = nearGradient * nearGradient * far + farGradient * farGradient * near;
        if (score > best * near * far) {
          best = score / (near * far);
          bestSlot = step > 0 ? slot : slot - 1;
        }
      }
    }
  }
  return bestSlot < 0 ? undefined : splitAfter(job.sample, bestSlot, best - unsplit);
}
