import { type DenseMatrix, range, sum } from "@chalkmark/internal";
import { type Matrix, toDense } from "../matrix.ts";
import type { TreeModel } from "../model.ts";
import type { TrainingSet } from "../training-set.ts";

/** A node while its tree grows: a leaf until it is given a branch. */
export interface TreeNode {
  values?: ArrayLike<number>;
  branch?: { column: number; threshold: number; gain: number; left: TreeNode; right: TreeNode };
}

export interface Tree {
  root: TreeNode;
  firstClass: number;
}

export type ForestShape = Pick<TreeModel, "columns" | "classes" | "output" | "bias" | "leafWidth">;

/** Trees visit this many values at a time, which stay in the processor's cache. */
const BLOCK_CELLS: number = 2 ** 18;

/** Lays trees out breadth first in typed arrays. */
export function toForest(shape: ForestShape, trees: readonly Tree[]): TreeModel {
  const nodes: TreeNode[] = [];
  const children: number[] = [];
  const leafValues: number[] = [];
  const gains = new Float32Array(shape.columns);
  const roots = new Int32Array(trees.length);
  trees.forEach(({ root }, tree) => {
    roots[tree] = nodes.push(root) - 1;
    for (let at = roots[tree]; at < nodes.length; at++) {
      const { branch, values } = nodes[at];
      children.push(branch ? nodes.length : leafValues.length);
      if (branch) {
        nodes.push(branch.left, branch.right);
        gains[branch.column] += branch.gain;
      } else {
        for (let offset = 0; offset < shape.leafWidth; offset++)
          leafValues.push(values?.[offset] ?? 0);
      }
    }
  });
  const totalGain = sum(gains) || 1;
  return {
    kind: "trees",
    ...shape,
    roots,
    firstClasses: new Int32Array(trees.map((tree) => tree.firstClass)),
    splitColumns: new Int32Array(nodes.map((node) => node.branch?.column ?? -1)),
    thresholds: new Float32Array(nodes.map((node) => node.branch?.threshold ?? 0)),
    children: new Int32Array(children),
    leafValues: new Float32Array(leafValues),
    importance: gains.map((gain) => gain / totalGain),
  };
}

/** Adds every tree's leaves to `scores` [row, class]. */
export function addForest(model: TreeModel, matrix: Matrix, scores: Float64Array): void {
  const step = Math.ceil(BLOCK_CELLS / Math.max(1, matrix.columns));
  for (let start = 0; start < matrix.rows; start += step) {
    const block = toDense(matrix, start, Math.min(start + step, matrix.rows));
    const blockScores = scores.subarray(start * model.classes);
    const rows = Int32Array.from(range(block.rows));
    for (let tree = 0; tree < model.roots.length; tree++)
      addTree(model, tree, block, rows, blockScores);
  }
}

/**
 * Sends all the `rows` down together, reordering them at each branch. One row at a time, each step
 * would wait for the last, and the processor would often guess its way wrongly.
 */
function addTree(
  model: TreeModel,
  tree: number,
  { columns, values }: DenseMatrix,
  rows: Int32Array,
  scores: Float64Array,
): void {
  const { classes, leafWidth, splitColumns, thresholds, children, leafValues } = model;
  const firstClass = model.firstClasses[tree];
  const pending = [model.roots[tree], 0, rows.length];
  while (pending.length > 0) {
    const to = pending.pop() as number;
    const from = pending.pop() as number;
    const node = pending.pop() as number;
    const column = splitColumns[node];
    if (column < 0) {
      for (let offset = 0; offset < leafWidth; offset++) {
        const value = leafValues[children[node] + offset];
        for (let at = from; at < to; at++)
          scores[rows[at] * classes + firstClass + offset] += value;
      }
      continue;
    }
    const threshold = thresholds[node];
    let left = from;
    for (let at = from; at < to; at++) {
      const row = rows[at];
      rows[at] = rows[left];
      rows[left] = row;
      left += 1 - +(values[row * columns + column] > threshold);
    }
    if (left > from) pending.push(children[node], from, left);
    if (left < to) pending.push(children[node] + 1, left, to);
  }
}

/** The shape of a model whose leaves hold probabilities. */
export function averagedShape({ matrix, classes }: TrainingSet): ForestShape {
  const bias = new Float32Array(classes);
  return { columns: matrix.columns, classes, output: "probabilities", bias, leafWidth: classes };
}
