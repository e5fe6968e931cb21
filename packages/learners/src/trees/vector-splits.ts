import { argmax } from "@chalkmark/internal";
import { type Bins, partition, type Sample, type Split, splitAfter } from "./bins.ts";
import type { TreeNode } from "./forest.ts";
import { type HistogramPool, subtract } from "./histogram-pool.ts";

/**
 * A tree whose splits serve all classes at once, by least squares on a vector of targets.
 * On gradients that is CatBoost's L2 score; on one-hot labels it is the Gini index.
 */
export interface VectorTreeJob {
  bins: Bins;
  sample: Sample;
  pool: HistogramPool;
  /** [row, width]: the row's weight, then its weighted target for each class. */
  targets: Float64Array;
  width: number;
  l2: number;
  minLeafWeight: number;
}

export interface VectorLeaf {
  node: TreeNode;
  rows: Int32Array;
  /** [slot, width] */
  histogram: Float64Array;
}

/** Weights and gains below this are rounding error. */
const TINY: number = 1e-9;

export function toVectorLeaf(job: VectorTreeJob, rows: Int32Array): VectorLeaf {
  const { targets, width } = job;
  const { rowStarts, slots } = job.sample;
  const histogram = job.pool.take(slotCount(job) * width);
  for (const row of rows) {
    const end = rowStarts[row + 1];
    for (let offset = 0; offset < width; offset++) {
      const target = targets[row * width + offset];
      if (target === 0) continue;
      for (let at = rowStarts[row]; at < end; at++) {
        histogram[(Math.imul(slots[at], width) + offset) | 0] += target;
      }
    }
  }
  return { node: {}, rows, histogram };
}

/** The sum of the rows' targets, weight first. */
export function sumTargets({ targets, width }: VectorTreeJob, rows: Int32Array): Float64Array {
  const totals = new Float64Array(width);
  for (const row of rows) {
    for (let offset = 0; offset < width; offset++) totals[offset] += targets[row * width + offset];
  }
  return totals;
}

/** The one split that gains most when it is made in all these leaves. */
export function bestSharedSplit(
  job: VectorTreeJob,
  leaves: readonly VectorLeaf[],
): Split | undefined {
  const count = slotCount(job);
  const gains = job.pool.take(count * job.width);
  for (const leaf of leaves) addGains(job, leaf, gains);
  const slot = argmax(gains.subarray(0, count));
  const gain = gains[slot];
  job.pool.release(gains);
  return count > 0 && gain > TINY ? splitAfter(job.sample, slot, gain) : undefined;
}

/**
 * Splits a leaf, whose histogram passes to a child. Where one side would be empty the leaf stays.
 * `last` says that the children will not be split, so that they need no histograms of their own.
 */
export function splitLeaf(
  job: VectorTreeJob,
  leaf: VectorLeaf,
  split: Split,
  last: boolean,
): VectorLeaf[] {
  const sides = partition(job.bins, leaf.rows, split);
  if (sides.some((rows) => rows.length === 0)) return [leaf];
  const smaller = sides[0].length < sides[1].length ? 0 : 1;
  const children: VectorLeaf[] = sides.map((rows) => ({ ...leaf, node: {}, rows }));
  if (last) children[smaller].histogram = job.pool.take(0);
  else {
    children[smaller] = toVectorLeaf(job, sides[smaller]);
    subtract(leaf.histogram, children[smaller].histogram, slotCount(job) * job.width);
  }
  const { column, gain } = split;
  const threshold = job.bins.edges[column][split.bin];
  leaf.node.branch = { column, threshold, gain, left: children[0].node, right: children[1].node };
  return children;
}

function slotCount({ sample }: VectorTreeJob): number {
  return sample.firstSlots[sample.columns.length];
}

/** Adds to `gains[slot]` what this leaf gains from a split after that slot. */
function addGains(job: VectorTreeJob, { rows, histogram }: VectorLeaf, gains: Float64Array): void {
  const { width, l2 } = job;
  const { firstSlots, commonSlots } = job.sample;
  const totals = sumTargets(job, rows);
  const least = Math.max(job.minLeafWeight, TINY);
  const most = totals[0] - least;
  if (most < least) return;
  const near = new Float64Array(width);
  let unsplit = 0;
  for (let offset = 1; offset < width; offset++) unsplit += totals[offset] ** 2 / (totals[0] + l2);
  for (let index = 0; index < commonSlots.length; index++) {
    for (let step = 1; step >= -1; step -= 2) {
      const first = step > 0 ? firstSlots[index] : firstSlots[index + 1] - 1;
      let weight = 0;
      let gain = 0;
      for (let offset = 1; offset < width; offset++) near[offset] = 0;
      for (let slot = first; slot !== commonSlots[index]; slot += step) {
        const cell = slot * width;
        if (histogram[cell] > TINY) {
          weight += histogram[cell];
          if (weight > most) break;
          let nearSquares = 0;
          let farSquares = 0;
          for (let offset = 1; offset < width; offset++) {
            const value = near[offset] + histogram[cell + offset];
            const rest = totals[offset] - value;
            near[offset] = value;
            nearSquares += value * value;
            farSquares += rest * rest;
          }
          if (weight < least) continue;
          gain = nearSquares / (weight + l2) + farSquares / (totals[0] - weight + l2) - unsplit;
        }
        gains[step > 0 ? slot : slot - 1] += gain;
      }
    }
  }
}
