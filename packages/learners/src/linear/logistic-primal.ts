import { addScaled, dot, minimize, range, softmaxInto, sum } from "@chalkmark/internal";
import { report } from "../training-set.ts";
import { addRow } from "./kernels.ts";
import { type LogisticProblem, reduce, rowLogits, STAGE } from "./logistic-problem.ts";

/** A typical p · (1 − p) near the optimum. */
const TYPICAL_CURVATURE: number = 0.05;

/** L-BFGS from the given parameters, which it overwrites. For long or unevenly scaled rows. */
export function solvePrimal(problem: LogisticProblem, parameters: Float64Array): void {
  const { maxIterations } = problem;
  minimize((point, gradient) => objective(problem, point, gradient), parameters, {
    // The decrease in one step understates the distance to the optimum.
    tolerance: problem.tolerance / 100,
    maxIterations,
    scales: inverseCurvatures(problem),
    onIteration: (done: number): void => report(problem, STAGE, done, maxIterations),
  });
}

function objective(problem: LogisticProblem, point: Float64Array, gradient: Float64Array): number {
  const { matrix, labels, classes, costs } = problem;
  const biasStart = matrix.columns * (classes - 1);
  const weights = point.subarray(0, biasStart);
  const biasGradient = gradient.subarray(biasStart).fill(0);
  const reduced = new Float64Array(classes - 1);
  const [logits, errors] = range(2).map(() => new Float64Array(classes));
  gradient.set(weights);
  let loss = dot(weights, weights) / 2;
  for (let row = 0; row < matrix.rows; row++) {
    rowLogits(problem, point, row, reduced, logits);
    loss += costs[row] * (softmaxInto(logits, errors, 0, classes) - logits[labels[row]]);
    errors[labels[row]] -= 1;
    for (let label = 0; label < classes; label++) errors[label] *= costs[row];
    reduce(errors, reduced);
    addRow(matrix, row, reduced, gradient);
    if (problem.intercept) addScaled(biasGradient, 1, reduced);
  }
  return loss;
}

/** An estimate of the Hessian's diagonal, inverted, so that the scale of a column hardly matters. */
function inverseCurvatures({ matrix, classes, costs }: LogisticProblem): Float64Array {
  const { rows, columns, rowStarts, indices, values } = matrix;
  const squares = new Float64Array(columns + 1);
  for (let row = 0; row < rows; row++) {
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) {
      squares[indices[at]] += costs[row] * values[at] * values[at];
    }
  }
  squares[columns] = sum(costs);
  return new Float64Array(squares.length * (classes - 1)).map(
    (_, at) => 1 / (1 + TYPICAL_CURVATURE * squares[Math.floor(at / (classes - 1))]),
  );
}
