import { range, softmax } from "@chalkmark/internal";
import { normalise, type Probabilities, type Shape, safeLog } from "./data.ts";

/** Whether members' probabilities are summed, or their logarithms. */
export type Pooling = "arithmetic" | "geometric";

export const POOLINGS: readonly Pooling[] = ["arithmetic", "geometric"];

/** A weighted mean of the members. Each class's mean is divided by its threshold. */
export interface PoolCombiner {
  kind: "pool";
  pooling: Pooling;
  /** (member, class) */
  weights: number[][];
  /** The class furthest above its threshold wins. Only their ratios matter. */
  thresholds: number[];
}

export function evenPool({ members, classes }: Shape, pooling: Pooling): PoolCombiner {
  return {
    kind: "pool",
    pooling,
    weights: range(members).map(() => range(classes).map(() => 1 / members)),
    thresholds: range(classes).map(() => 1 / classes),
  };
}

export function applyPool(
  { pooling, weights, thresholds }: PoolCombiner,
  members: readonly Probabilities[],
): number[][] {
  const geometric = pooling === "geometric";
  return members[0].map((_, row) => {
    const scores = thresholds.map((threshold, label) => {
      let total = 0;
      for (let member = 0; member < members.length; member++) {
        const probability = members[member][row][label];
        total += weights[member][label] * (geometric ? safeLog(probability) : probability);
      }
      return geometric ? total - Math.log(threshold) : total / threshold;
    });
    return geometric ? softmax(scores) : normalise(scores);
  });
}
