import { minimize, range, softmax, softmaxInto } from "@chalkmark/internal";
import { flatten, type IndexedData, normalise, type Shape } from "./data.ts";
import { evenPool, type PoolCombiner, type Pooling } from "./pool.ts";

/** A weight for each member, fitted for the least log loss. Steadier than a search on few rows. */
export interface LogLossMethod {
  method: "log-loss";
  /** Default `"geometric"`, where the weights' sum is free and so calibrates the result too. */
  pooling?: Pooling;
  /** Also fit a threshold for each class, which acts as a bias. Default false. */
  thresholds?: boolean;
}

/**
 * A Gaussian prior on the log-weights and biases, worth about this many rows. It keeps them finite
 * when the rows are few or all predicted rightly, or when a class has none.
 */
const PRIOR: number = 0.25;

export function fitLogLossPool(
  data: IndexedData,
  shape: Shape,
  { pooling = "geometric", thresholds = false }: Omit<LogLossMethod, "method">,
): PoolCombiner {
  const { members, rows, classes } = shape;
  const geometric = pooling === "geometric";
  const flat = flatten(data.members, geometric); // [row, class, member]
  const weightsAt = (point: Float64Array): number[] =>
    range(members).map((member) => Math.exp(point[member]) / members);
  const pooled = new Float64Array(classes);
  const logits = new Float64Array(classes);
  const shares = new Float64Array(classes);

  const objective = (point: Float64Array, gradient: Float64Array): number => {
    const weights = weightsAt(point);
    let loss = 0;
    point.forEach((value, at) => {
      loss += (PRIOR * value * value) / 2;
      gradient[at] = PRIOR * value;
    });
    for (let row = 0; row < rows; row++) {
      for (let label = 0; label < classes; label++) {
        const start = (row * classes + label) * members;
        let total = geometric ? 0 : 1e-9;
        for (let member = 0; member < members; member++)
          total += weights[member] * flat[start + member];
        pooled[label] = total;
        logits[label] = (geometric ? total : Math.log(total)) + point[members + label];
      }
      const logTotal = softmaxInto(logits, shares, 0, classes);
      loss += logTotal - logits[data.labels[row]];
      for (let label = 0; label < classes; label++) {
        const start = (row * classes + label) * members;
        const error = shares[label] - Number(label === data.labels[row]);
        const slope = geometric ? error : error / pooled[label];
        for (let member = 0; member < members; member++) {
          gradient[member] += slope * weights[member] * flat[start + member];
        }
        if (thresholds) gradient[members + label] += error;
      }
    }
    return loss;
  };

  const point = new Float64Array(members + classes); // Log-weights, then biases.
  const scales = point.map(() => 1 / rows);
  minimize(objective, point, { tolerance: 1e-8, maxIterations: 200, scales });
  const weights = geometric ? weightsAt(point) : normalise(weightsAt(point));
  return {
    ...evenPool(shape, pooling),
    weights: weights.map((weight) => range(classes).map(() => weight)),
    thresholds: softmax(point.subarray(members).map((bias) => -bias)),
  };
}
