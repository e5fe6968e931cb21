import {
  createRandom,
  type DenseMatrix,
  indicesByKey,
  type Random,
  range,
  shuffle,
  softmaxInto,
} from "@chalkmark/internal";
import { checkOptions, LearnerError } from "../errors.ts";
import { type Features, toDense } from "../matrix.ts";
import type { TreeModel } from "../model.ts";
import {
  FIT_OPTIONS,
  flatOffsets,
  logPriors,
  type OffsetOptions,
  report,
  type TrainingSet,
  toTrainingSet,
} from "../training-set.ts";
import { draw, toBins, toSample, usefulColumns } from "./bins.ts";
import { startHelpers } from "./boosting-helpers.ts";
import { type BoostingOptions, toBoostingSettings } from "./boosting-options.ts";
import {
  classTreeGrower,
  type Round,
  symmetricTreeGrower,
  treesPerRound,
} from "./boosting-round.ts";
import { addForest, type ForestShape, type Tree, toForest } from "./forest.ts";

/** Rows whose logits [row, class] are kept up to date as trees are added. */
interface Scored extends TrainingSet {
  matrix: DenseMatrix;
  logits: Float64Array;
}

const STAGE: string = "Boosting trees";

/**
 * Histogram gradient boosting on the log loss.
 *
 * @example
 * const model = fitBoosting(features, labels, { rounds: 500, validationFraction: 0.15 });
 * model.importance; // each column's share of the gain
 */
export function fitBoosting(
  features: Features,
  labels: ArrayLike<number>,
  options: BoostingOptions = {},
): TreeModel {
  checkOptions(
    "fitBoosting",
    options,
    `${FIT_OPTIONS} growth rounds learningRate maxLeaves maxDepth minLeafRows l2 rowFraction
    columnFraction maxBins validation validationFraction patience threads offsets`,
  );
  const settings = toBoostingSettings(options);
  const random = createRandom(options.seed ?? 0);
  const set = toTrainingSet(features, labels, options);
  const symmetric = settings.growth === "symmetric";
  const shape: ForestShape = {
    columns: set.matrix.columns,
    classes: set.classes,
    output: "logits",
    bias: options.offsets ? new Float32Array(set.classes) : logPriors(set),
    leafWidth: symmetric ? set.classes : 1,
  };
  const training = toScored(set, shape, options);
  const { kept, held } = holdOut(set, settings.validationFraction, random);
  const validation = toValidation(shape, options);
  const [watched, watchedRows] = validation
    ? [validation, range(validation.matrix.rows)]
    : [training, held];
  const bins = toBins(training.matrix, settings.maxBins);
  const columns = usefulColumns(bins);
  const slots = new Int32Array(bins.entries.length + 1);
  const open = (symmetric ? symmetricTreeGrower : classTreeGrower)(set, bins, settings);
  const { matrix: _, ...labelled } = set;
  const threads = Math.min(settings.threads, treesPerRound(set.classes, settings));
  const helpers = startHelpers(threads - 1, { set: labelled, bins, settings });

  const trees: Tree[] = [];
  let best = { round: -1, trees: 0, loss: totalLoss(watched, watchedRows) };
  try {
    for (
      let round = 0;
      round < settings.rounds && round - best.round <= settings.patience;
      round++
    ) {
      report(options, STAGE, round, settings.rounds);
      const rows = draw(kept, settings.rowFraction, random);
      const drawn = { rows, columns: draw(columns, settings.columnFraction, random) };
      const own = (): Round => open(toSample(bins, rows, drawn.columns, slots), training.logits);
      const added = helpers.share(own, drawn, training.logits);
      const forest = toForest(shape, added);
      addForest(forest, training.matrix, training.logits);
      if (validation) addForest(forest, validation.matrix, validation.logits);
      trees.push(...added);
      const loss = totalLoss(watched, watchedRows);
      if (watchedRows.length === 0 || loss < best.loss) best = { round, trees: trees.length, loss };
    }
  } finally {
    helpers.close();
  }
  report(options, STAGE, settings.rounds, settings.rounds);
  return toForest(shape, trees.slice(0, best.trees));
}

function toScored(set: TrainingSet, { bias }: ForestShape, { offsets }: OffsetOptions): Scored {
  const logits = flatOffsets(offsets, set.matrix.rows, set.classes);
  for (let at = 0; at < logits.length; at++) logits[at] += bias[at % set.classes];
  return { ...set, matrix: toDense(set.matrix), logits };
}

function toValidation(shape: ForestShape, options: BoostingOptions): Scored | undefined {
  const { validation, classWeights } = options;
  if (!validation) return undefined;
  const { classes, columns } = shape;
  const set = toTrainingSet(validation.features, validation.labels, { classes, classWeights });
  if (set.matrix.columns !== columns) {
    const message = `Validation has ${set.matrix.columns} columns, but training has ${columns}.`;
    throw new LearnerError("bad-input", "validation", message);
  }
  if (!options.offsets !== !validation.offsets) {
    const message = "Give offsets for both the training and the validation rows, or for neither.";
    throw new LearnerError("bad-input", "validation", message);
  }
  return toScored(set, shape, validation);
}

/** Holds out a share of each class, rounded down so that training keeps every class. */
function holdOut(
  { labels, weights }: TrainingSet,
  share: number,
  random: Random,
): { kept: number[]; held: number[] } {
  const held = [...indicesByKey(labels).values()].flatMap((rows) =>
    shuffle(rows, random).slice(0, Math.floor(share * rows.length)),
  );
  const isHeld = new Set(held);
  return { kept: range(labels.length).filter((row) => weights[row] > 0 && !isHeld.has(row)), held };
}

function totalLoss({ logits, labels, classes, weights }: Scored, rows: number[]): number {
  const scratch = new Float64Array(rows.length > 0 ? logits.length : 0);
  let loss = 0;
  for (const row of rows) {
    const logTotal = softmaxInto(logits, scratch, row * classes, classes);
    loss += weights[row] * (logTotal - logits[row * classes + labels[row]]);
  }
  return loss;
}
