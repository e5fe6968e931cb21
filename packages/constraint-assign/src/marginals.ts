import { AssignmentError, checkOptions } from "./errors.ts";
import { ExactSolver } from "./exact.ts";
import { Permanent } from "./permanent.ts";
import { type Constraints, forEachProblem, type Problem, type Scale } from "./problem.ts";
import { sampleMarginals } from "./sample.ts";

/** The most classes that sums are exact for. Time and memory double with each class. */
export const MAX_MARGINAL_CLASSES = 20;

/** The constraints, and how exactly to allow for them. */
export interface MarginalOptions extends Constraints {
  /** With more classes than this, marginals are sampled. Default 20, which is also the most. */
  exactUpTo?: number;
}

/** The distribution over whole assignments in which each has weight exp(the sum of its logits). */
export interface Partition {
  /** The logarithm of the total weight of the allowed assignments, summed over the groups. */
  logPartition: number;
  /** [rows, classes]: each row's probability of each class, and the gradient of `logPartition`. */
  marginals: number[][];
}

/**
 * Each row's probabilities given that no class occurs twice in its group: the confidence to report
 * after `assign`.
 *
 * @example
 * marginals([[0.6, 0.4], [0.9, 0.1]]); // [[0.143, 0.857], [0.857, 0.143]]
 */
export function marginals(
  probabilities: readonly ArrayLike<number>[],
  options: MarginalOptions = {},
): number[][] {
  checkOptions("marginals", options, "groups required forbidden exactUpTo", {
    capacity: "assign",
    method: "assign",
  });
  const { exactUpTo = MAX_MARGINAL_CLASSES } = options;
  if (!(exactUpTo >= 0 && exactUpTo <= MAX_MARGINAL_CLASSES)) {
    const message = `exactUpTo must be from 0 to ${MAX_MARGINAL_CLASSES}, not ${exactUpTo}.`;
    throw new AssignmentError("bad-option", message);
  }
  const classes = probabilities[0]?.length ?? 0;
  if (classes <= exactUpTo) return sumOverAssignments(probabilities, options, "log").marginals;
  const solver = new ExactSolver(classes);
  const weights = new Float64Array(classes * classes);
  const result = new Array<number[]>(probabilities.length);
  forEachProblem(probabilities, options, "log", (problem) => {
    loadWeights(problem, solver, weights);
    const shares = sampleMarginals(weights, solver.classOf, problem.size);
    for (let member = 0; member < problem.size; member++) {
      const row = shares.subarray(member * classes, (member + 1) * classes);
      result[problem.order[problem.start + member]] = [...row];
    }
  });
  return result;
}

/**
 * The log partition and marginals of logits, for training on the likelihood of whole assignments.
 * The loss is `logPartition` minus the gold logits; its gradient is `marginals` minus one-hot gold.
 *
 * @example
 * partition([[0, 0], [0, 0]]); // { logPartition: Math.log(2), marginals: [[0.5, 0.5], [0.5, 0.5]] }
 */
export function partition(
  logits: readonly ArrayLike<number>[],
  constraints: Constraints = {},
): Partition {
  checkOptions("partition", constraints, "groups required forbidden");
  return sumOverAssignments(logits, constraints, "linear");
}

function sumOverAssignments(
  matrix: readonly ArrayLike<number>[],
  constraints: Constraints,
  scale: Scale,
): Partition {
  const classes = matrix[0]?.length ?? 0;
  if (classes > MAX_MARGINAL_CLASSES) {
    throw new AssignmentError(
      "too-many-classes",
      `The partition is computed for up to ${MAX_MARGINAL_CLASSES} classes, and there are ${classes}. ` +
        "assign and marginals have no such limit.",
    );
  }
  const solver = new ExactSolver(classes);
  const permanent = new Permanent(classes);
  const result: Partition = { logPartition: 0, marginals: new Array(matrix.length) };
  forEachProblem(matrix, constraints, scale, (problem) => {
    const logScale = loadWeights(problem, solver, permanent.weights);
    const total = permanent.compute();
    // The padding rows are alike, so each real assignment was counted once for each of their orders.
    result.logPartition += logScale + Math.log(total / factorial(classes - problem.size));
    for (let member = 0; member < problem.size; member++) {
      const shares: number[] = [];
      for (let column = 0; column < classes; column++) {
        shares.push(Math.min(1, permanent.through[member * classes + column] / total));
      }
      result.marginals[problem.order[problem.start + member]] = shares;
    }
  });
  return result;
}

/**
 * Scales rows and columns by the exact solver's prices, so that no weight exceeds 1 and the best
 * assignment weighs 1: the sum can then neither overflow nor vanish. Returns the log of the scale.
 */
function loadWeights(problem: Problem, solver: ExactSolver, weights: Float64Array): number {
  solver.solve(problem, true);
  const { classes } = problem;
  const { costs, rowPrice, classPrice, classOf } = solver;
  let logScale = 0;
  for (let row = 0; row < classes; row++) {
    for (let column = 0; column < classes; column++) {
      const reduced = costs[row * classes + column] - rowPrice[row] - classPrice[column];
      weights[row * classes + column] = reduced > 0 ? Math.exp(-reduced) : 1;
    }
    weights[row * classes + classOf[row]] = 1;
    logScale -= costs[row * classes + classOf[row]];
  }
  return logScale;
}

function factorial(count: number): number {
  return count < 2 ? 1 : count * factorial(count - 1);
}
