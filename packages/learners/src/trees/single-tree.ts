import { range } from "@chalkmark/internal";
import { checkOptions, requireOptions } from "../errors.ts";
import { type Features, toDense } from "../matrix.ts";
import type { TreeModel } from "../model.ts";
import { type FitOptions, report, toTrainingSet } from "../training-set.ts";
import { findEdges } from "./bins.ts";
import { averagedShape, type TreeNode, toForest } from "./forest.ts";

export interface TreeOptions extends Pick<FitOptions, "classes" | "onProgress" | "signal"> {
  /** Default 8. */
  maxDepth?: number;
  /** Default 2. */
  minLeafRows?: number;
  /** The least fall in a node's Gini impurity that earns a split. Default 0.001. */
  minGain?: number;
  /** Each node tries at most this many parts of a column, up to 256. Default 32. */
  maxBins?: number;
}

/** The part of ml-cart's untyped tree node that is used here. */
interface CartNode {
  featureSplit(values: number[]): number[];
  bestSplit(
    columns: { rows: number; getRow(column: number): number[] },
    labels: number[],
  ): { maxGain: number; maxColumn?: number; maxValue: number };
}

interface Cart {
  DecisionTreeClassifier: new () => {
    root: CartNode;
    train(rows: number[][], labels: number[]): void;
  };
}

const STAGE: string = "Growing a tree";

/**
 * One Gini tree, whose splits ml-cart chooses. It is asynchronous because ml-cart loads on first use.
 *
 * @example
 * const tree = await fitTree([[0], [1], [2], [3]], [0, 0, 1, 1]);
 * predict(tree, [[2.5]]); // [[0, 1]]
 */
export async function fitTree(
  features: Features,
  labels: ArrayLike<number>,
  options: TreeOptions = {},
): Promise<TreeModel> {
  checkOptions(
    "fitTree",
    options,
    "maxDepth minLeafRows minGain maxBins classes onProgress signal",
  );
  const { maxDepth = 8, minLeafRows = 2, minGain = 0.001, maxBins = 32 } = options;
  requireOptions("a whole number above 0", { maxDepth, minLeafRows });
  requireOptions("0 or more", { minGain });
  requireOptions("from 2 to 256", { maxBins });
  const set = toTrainingSet(features, labels, { classes: options.classes });
  const matrix = toDense(set.matrix);
  const splitter = await loadSplitter(maxBins, minLeafRows);
  let placed = 0;
  const grow = (rows: number[], depth: number): TreeNode => {
    report(options, STAGE, placed, matrix.rows);
    const own = rows.map((row) => set.labels[row]);
    if (depth < maxDepth && new Set(own).size > 1) {
      const getRow = (column: number): number[] =>
        rows.map((row) => matrix.values[row * matrix.columns + column]);
      const best = splitter.bestSplit({ rows: matrix.columns, getRow }, own);
      if (best.maxColumn !== undefined && best.maxGain > minGain) {
        const values = getRow(best.maxColumn);
        const [left, right] = [true, false].map((below) =>
          grow(
            rows.filter((_, at) => values[at] < best.maxValue === below),
            depth + 1,
          ),
        );
        const gain = best.maxGain * rows.length;
        const threshold = Math.fround(best.maxValue);
        return { branch: { column: best.maxColumn, threshold, gain, left, right } };
      }
    }
    placed += rows.length;
    const values = new Array<number>(set.classes).fill(0);
    for (const label of own) values[label] += 1 / own.length;
    return { values };
  };
  const root = grow(range(matrix.rows), 0);
  report(options, STAGE, placed, matrix.rows);
  return toForest(averagedShape(set), [{ root, firstClass: 0 }]);
}

/**
 * ml-cart tries a threshold between nearly every two rows, which takes quadratic time, and has no
 * least leaf size. This gives one of its nodes a short list of thresholds to choose from instead.
 * That is not a public interface, so its version is pinned, and a test checks that the list is used.
 */
async function loadSplitter(maxBins: number, minLeafRows: number): Promise<CartNode> {
  // @ts-expect-error ml-cart ships no types.
  const loaded: Cart & { default?: Cart } = await import("ml-cart");
  const classifier = new (loaded.default ?? loaded).DecisionTreeClassifier();
  classifier.train([[0]], [0]); // The class of its nodes is not exported.
  classifier.root.featureSplit = (values: number[]): number[] => {
    const sorted = Float32Array.from(values).sort();
    const [lowest, highest] = [sorted[minLeafRows - 1], sorted[sorted.length - minLeafRows]];
    return (
      Array.from(findEdges(sorted, maxBins))
        .filter((edge) => edge >= lowest && edge < highest)
        // ml-cart sends a row left when it is below the threshold, and we when it is not above.
        .map((edge) => edge + Math.max(Math.abs(edge) * Number.EPSILON, Number.MIN_VALUE))
    );
  };
  return classifier.root;
}
