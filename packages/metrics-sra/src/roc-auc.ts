import { listOf, mean, range } from "@chalkmark/internal";
import { checkNumbers, checkWeights, commonLength } from "./checks.ts";
import { collapseLabel } from "./collapse.ts";
import { encodeLabels, type LabelOptions, type WeightOptions } from "./encode-labels.ts";
import { checkOptions, MetricsError } from "./errors.ts";
import { placeIn } from "./moments.ts";
import { goldColumns } from "./probability-scores.ts";
import type { Label } from "./schemes.ts";

/** Options of `rocAuc`. */
export interface RocAucOptions extends LabelOptions, WeightOptions {
  /** The class that a high score stands for. Not needed for booleans, or for 0 and 1. */
  positive?: Label;
}

/**
 * The area under the ROC curve: the chance that a positive row scores higher than a negative one,
 * where a tie counts as half. Given a row of probabilities in place of each score, it is the mean
 * of each class's area against the rest, with columns named as for `logLoss`. It is NaN when gold
 * has no row on one side.
 *
 * @example
 * rocAuc([false, false, true, true], [0.1, 0.4, 0.35, 0.8]); // 0.75
 */
export function rocAuc(
  gold: ArrayLike<Label>,
  scores: ArrayLike<number> | readonly ArrayLike<number>[],
  options: RocAucOptions = {},
): number {
  checkOptions("rocAuc", options, "positive way labels sampleWeights");
  const { positive, sampleWeights } = options;
  commonLength({ gold, scores });
  checkWeights(gold, sampleWeights);
  if (!hasColumns(scores)) {
    checkNumbers("scores", scores);
    const { labels, codes } = encodeLabels({ gold }, options);
    return area(codes[0], positiveClass(labels, options), scores, sampleWeights);
  }
  if (positive !== undefined) {
    throw new MetricsError("bad-option", "With positive, give one score for each row.");
  }
  const classes = goldColumns(gold, scores, options);
  const column = (at: number): number[] => scores.map((row) => row[at]);
  return mean(range(scores[0].length).map((at) => area(classes, at, column(at), sampleWeights)));
}

function hasColumns(scores: ArrayLike<unknown>): scores is readonly ArrayLike<number>[] {
  return typeof scores[0] === "object" && scores[0] !== null;
}

/** Names are never guessed at: in sorted order, "incorrect" would be the positive class. */
function positiveClass(labels: Label[], { positive, way }: RocAucOptions): number {
  if (positive === undefined) {
    const isBinary = labels.every((label) => [false, true, 0, 1].includes(label as number));
    if (isBinary) return labels.findIndex(Boolean);
  } else {
    const index = labels.indexOf(way ? collapseLabel(positive, way) : positive);
    if (index >= 0 || labels.length === 1) return index;
  }
  const message = `positive must name the class that a high score stands for: one of ${listOf(labels)}.`;
  throw new MetricsError("bad-option", message);
}

function area(
  classes: Int32Array,
  positive: number,
  scores: ArrayLike<number>,
  weights?: ArrayLike<number>,
): number {
  const sorted = new Float64Array(scores).sort();
  // The weight of the negative and of the positive rows at each distinct score.
  const [negatives, positives] = [0, 1].map(() => new Float64Array(sorted.length));
  for (let row = 0; row < sorted.length; row++) {
    const side = classes[row] === positive ? positives : negatives;
    side[placeIn(sorted, scores[row])] += weights ? weights[row] : 1;
  }
  let [wins, negativesBelow, allPositives] = [0, 0, 0];
  for (let place = 0; place < sorted.length; place++) {
    wins += positives[place] * (negativesBelow + negatives[place] / 2);
    negativesBelow += negatives[place];
    allPositives += positives[place];
  }
  return wins / (negativesBelow * allPositives);
}
