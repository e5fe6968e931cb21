import {
  addScaled,
  createRandom,
  dot,
  mean,
  range,
  shuffle,
  softmaxInto,
} from "@chalkmark/internal";
import { report } from "../training-set.ts";
import { addRow } from "./kernels.ts";
import { type LogisticProblem, reduce, rowLogits, STAGE } from "./logistic-problem.ts";

/** The squared value of the constant feature behind the bias, over a row's mean squared length. */
const BIAS_SHARE: number = 0.1;

/**
 * Dual coordinate ascent. Each row holds a distribution `p`, and W = Σ cost · x · (y − p). A step
 * solves exactly for one row's `p`, so a pass costs one gradient and few passes are needed.
 *
 * The bias is not penalised, which adds the constraint Σ cost · (y − p) = 0. The method of
 * multipliers enforces it. Returns whether the duality gap closed within `passes`.
 */
export function solveDual(
  problem: LogisticProblem,
  parameters: Float64Array,
  { norms, passes, seed }: { norms: Float64Array; passes: number; seed: number },
): boolean {
  const { matrix, labels, classes, costs, tolerance } = problem;
  const biasNorm = problem.intercept ? BIAS_SHARE * mean(norms) || 1 : 0;
  const bias = parameters.subarray(matrix.columns * (classes - 1));
  const imbalance = new Float64Array(classes - 1);
  const reduced = new Float64Array(classes - 1);
  const [logits, shares, step] = range(3).map(() => new Float64Array(classes));
  const duals = new Float64Array(matrix.rows * classes); // [row, class]
  const logDuals = new Float64Array(duals.length).fill(-Math.log(classes));
  for (let row = 0; row < matrix.rows; row++) duals[row * classes + labels[row]] = 1;
  const order = range(matrix.rows).filter((row) => costs[row] > 0);
  const random = createRandom(seed);

  for (let pass = 0; pass < passes; pass++) {
    report(problem, STAGE, pass, problem.maxIterations);
    let gap = 0;
    let loss = 0;
    for (const row of shuffle(order, random)) {
      const start = row * classes;
      const cost = costs[row];
      const curvature = cost * (norms[row] + biasNorm);
      rowLogits(problem, parameters, row, reduced, logits);
      const logTotal = softmaxInto(logits, shares, 0, classes);
      loss += cost * (logTotal - logits[labels[row]]);
      for (let label = 0; label < classes; label++) {
        const dual = duals[start + label];
        gap += cost * dual * (logDuals[start + label] - logits[label] + logTotal);
        logits[label] += curvature * dual;
      }
      solveRow(logits, curvature, logDuals, start, shares);
      for (let label = 0; label < classes; label++) {
        step[label] = cost * (duals[start + label] - shares[label]);
        duals[start + label] = shares[label];
      }
      reduce(step, reduced);
      addRow(matrix, row, reduced, parameters);
      addScaled(bias, biasNorm, reduced);
      addScaled(imbalance, 1, reduced);
    }
    gap += biasNorm * dot(imbalance, imbalance);
    if (pass > 0 && gap <= tolerance * Math.max(loss, 1e-3)) return true;
    addScaled(bias, biasNorm, imbalance);
  }
  return false;
}

/**
 * Newton's method on `log p + curvature · p = target − λ` with `Σ p = 1`, starting from the
 * `log p` at `logs[start]`. Leaves the solution there and in `shares`.
 */
function solveRow(
  targets: Float64Array,
  curvature: number,
  logs: Float64Array,
  start: number,
  shares: Float64Array,
): void {
  const classes = targets.length;
  let total = 0;
  for (let label = 0; label < classes; label++) shares[label] = Math.exp(logs[start + label]);
  for (let iteration = 0, moved = 1; iteration < 50 && moved > 0.02; iteration++) {
    let excess = -1;
    let slope = 0;
    for (let label = 0; label < classes; label++) {
      const share = shares[label];
      const weight = share / (1 + curvature * share);
      excess += share + weight * (targets[label] - logs[start + label] - curvature * share);
      slope += weight;
    }
    moved = 0;
    total = 0;
    for (let label = 0; label < classes; label++) {
      const pull = curvature * shares[label];
      const change = (targets[label] - logs[start + label] - pull - excess / slope) / (1 + pull);
      logs[start + label] = Math.min(0, logs[start + label] + change);
      shares[label] = Math.exp(logs[start + label]);
      total += shares[label];
      moved = Math.max(moved, Math.abs(change));
    }
  }
  const logTotal = Math.log(total);
  for (let label = 0; label < classes; label++) {
    shares[label] /= total;
    logs[start + label] -= logTotal;
  }
}
