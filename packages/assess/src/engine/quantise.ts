import type { LinearModel } from "@chalkmark/learners";

/** A linear model with one byte for each weight. */
export interface Compact extends Omit<LinearModel, "weights"> {
  /** Signed square roots, so that the many small weights of rare n-grams keep their precision. */
  roots: Int8Array;
  largest: number;
}

const LEVELS = 127;

export function compact({ weights, ...model }: LinearModel): Compact {
  const largest = weights.reduce((most, weight) => Math.max(most, Math.abs(weight)), 0) || 1;
  const roots = new Int8Array(weights.length);
  for (let at = 0; at < roots.length; at++) {
    const root = Math.sqrt(Math.abs(weights[at]) / largest);
    roots[at] = Math.sign(weights[at]) * Math.round(LEVELS * root);
  }
  return { ...model, roots, largest };
}

export function expand({ roots, largest, ...model }: Compact): LinearModel {
  const step = largest / LEVELS ** 2;
  return { ...model, weights: new Float32Array(roots).map((root) => root * Math.abs(root) * step) };
}
