import { type DenseMatrix, sum } from "@chalkmark/internal";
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
const BLOCK_CELLS: number = 2 ** 15;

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
    for (let tree = 0; tree < model.roots.length; tree++) addTree(model, tree, block, blockScores);
  }
}

function addTree(
  model: TreeModel,
  tree: number,
  { rows, columns, values }: DenseMatrix,
  scores: Float64Array,
): void {
  const { classes, leafWidth, splitColumns, thresholds, children, leafValues } = model;
  const root = model.roots[tree];
  const firstClass = model.firstClasses[tree];
  for (let row = 0; row < rows; row++) {
    const start = row * columns;
    let node = root;
    for (let column = splitColumns[node]; column >= 0; column = splitColumns[node]) {
      node = children[node] + Number(values[start + column] > thresholds[node]);
    }
    for (let offset = 0; offset < leafWidth; offset++) {
      scores[row * classes + firstClass + offset] += leafValues[children[node] + offset];
    }
  }
}

/** The shape of a model whose leaves hold probabilities. */
export function averagedShape({ matrix, classes }: TrainingSet): ForestShape {
  const bias = new Float32Array(classes);
  return { columns: matrix.columns, classes, output: "probabilities", bias, leafWidth: classes };
}
