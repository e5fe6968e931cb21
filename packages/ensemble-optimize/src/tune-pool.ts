import { type JobOptions, range, softmax, sum } from "@chalkmark/internal";
import { flatten, type IndexedData, type Shape } from "./data.ts";
import { requireChoice } from "./errors.ts";
import { evenPool, type PoolCombiner, type Pooling } from "./pool.ts";
import { tpeSearch } from "./tpe.ts";

/** Weights and thresholds, searched for the best macro F1, or F1 weighted by support. */
export interface F1Method {
  method: "macro-f1" | "weighted-f1";
  /** A weight for each member (the default), for each member and class, or equal weights. */
  weights?: "member" | "member-class" | "equal";
  /** Also search a threshold for each class. Default false. */
  thresholds?: boolean;
  /** Default `"arithmetic"`. */
  pooling?: Pooling;
  /** Default 300. */
  trials?: number;
}

/** The logarithms of thresholds are searched this far on each side of zero. */
const THRESHOLD_REACH: number = 1.5;

export function tunePool(
  data: IndexedData,
  shape: Shape,
  options: F1Method & JobOptions & { seed?: number },
): PoolCombiner {
  const { weights: per = "member", pooling = "arithmetic" } = options;
  requireChoice("weights", per, ["member", "member-class", "equal"]);
  const { members, classes } = shape;
  const even = evenPool(shape, pooling);
  const weightCount = { member: members, "member-class": members * classes, equal: 0 }[per];
  const bounds: [number, number][] = [
    ...range(weightCount).map((): [number, number] => [0, 1]),
    ...range(options.thresholds ? classes : 0).map((): [number, number] => [
      -THRESHOLD_REACH,
      THRESHOLD_REACH,
    ]),
  ];
  if (bounds.length === 0) return even;
  const toPool = (point: number[]): PoolCombiner => {
    const raw = range(members).map((member) =>
      range(classes).map((label) => point[per === "member" ? member : member * classes + label]),
    );
    const total = per === "equal" ? 0 : sum(raw.flat()) / classes;
    return {
      ...even,
      weights: total > 0 ? raw.map((row) => row.map((weight) => weight / total)) : even.weights,
      thresholds: options.thresholds ? softmax(point.slice(weightCount)) : even.thresholds,
    };
  };
  const flat = flatten(data.members, pooling === "geometric");
  const labels = Int32Array.from(data.labels);
  const start = [bounds.map(([low, high]) => (low + high) / 2)];
  const { trials, seed, onProgress, signal } = options;
  const search = { bounds, start, trials, seed, onProgress, signal };
  const isWeighted = options.method === "weighted-f1";
  return toPool(
    tpeSearch((point) => meanF1(toPool(point), flat, labels, isWeighted), search).point,
  );
}

/** The mean F1 of a pool over the classes that occur. `flat` is [row, class, member]. */
function meanF1(
  pool: PoolCombiner,
  flat: Float64Array,
  labels: Int32Array,
  isWeighted: boolean,
): number {
  const members = pool.weights.length;
  const classes = pool.thresholds.length;
  const geometric = pool.pooling === "geometric";
  const shifts = Float64Array.from(pool.thresholds, (cut) => (geometric ? -Math.log(cut) : 0));
  const weights = Float64Array.from(
    pool.thresholds.flatMap((cut, label) =>
      pool.weights.map((row) => row[label] / (geometric ? 1 : cut)),
    ),
  );
  const hits = new Int32Array(classes);
  const support = new Int32Array(classes);
  const mentions = new Int32Array(classes); // As gold and as predicted: 2TP + FP + FN.
  for (let row = 0, at = 0; row < labels.length; row++) {
    let best = 0;
    let bestScore = -Infinity;
    for (let label = 0, cell = 0; label < classes; label++) {
      let score = shifts[label];
      for (let member = 0; member < members; member++) score += weights[cell++] * flat[at++];
      if (score > bestScore) {
        bestScore = score;
        best = label;
      }
    }
    mentions[best]++;
    mentions[labels[row]]++;
    support[labels[row]]++;
    if (best === labels[row]) hits[best]++;
  }
  const present = range(classes).filter((label) => mentions[label] > 0);
  const weightOf = (label: number): number => (isWeighted ? support[label] : 1);
  const scores = present.map((label) => weightOf(label) * ((2 * hits[label]) / mentions[label]));
  return sum(scores) / sum(present.map(weightOf));
}
