/** Logits are `bias + features · weights`. Logistic regression, SVMs and multinomial Bayes. */
export interface LinearModel {
  kind: "linear";
  columns: number;
  classes: number;
  /** [column, class] */
  weights: Float32Array;
  bias: Float32Array;
}

/** Independent normal features within each class. */
export interface GaussianModel {
  kind: "gaussian";
  columns: number;
  classes: number;
  /** [column, class] */
  means: Float64Array;
  /** [column, class] */
  variances: Float64Array;
  /** The log of each class's prior. */
  bias: Float32Array;
}

/** Decision trees, as parallel arrays over all their nodes. A child comes after its parent. */
export interface TreeModel {
  kind: "trees";
  columns: number;
  classes: number;
  /** What `bias` and the leaves add up to: logits when boosted, else probabilities. */
  output: "logits" | "probabilities";
  bias: Float32Array;
  /** How many classes a leaf has values for: 1, or all. */
  leafWidth: number;
  /** Each tree's first node. */
  roots: Int32Array;
  /** The first class that each tree's leaves add to. */
  firstClasses: Int32Array;
  /** The column that a node tests, or -1 for a leaf. */
  splitColumns: Int32Array;
  /** A row goes left when its value is at most this. */
  thresholds: Float32Array;
  /** A node's left child, which the right one follows; for a leaf, its place in `leafValues`. */
  children: Int32Array;
  leafValues: Float32Array;
  /** Each column's share of the gain of all splits. */
  importance: Float32Array;
}

/** Any fitted model: JSON and typed arrays, fit to be stored or sent to a worker. */
export type Model = LinearModel | GaussianModel | TreeModel;
