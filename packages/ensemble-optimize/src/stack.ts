import { type JobOptions, mean, pick, range, sum } from "@chalkmark/internal";
import {
  type BoostingOptions,
  type FitOptions,
  fitBoosting,
  fitLogistic,
  type Growth,
  type LinearModel,
  type LogisticOptions,
  type TreeModel,
} from "@chalkmark/learners";
import {
  type EnsembleInput,
  type IndexedData,
  normalise,
  pickData,
  type Shape,
  safeLog,
} from "./data.ts";
import { requireChoice, requireOption } from "./errors.ts";
import { countUnits, makeFolds } from "./folds.ts";

/** A meta-model on the members' log-probabilities and any extra features. */
export interface StackMethod {
  method: "stack";
  /** Logistic regression (the default), or boosted trees of that growth. */
  learner?: "logistic" | Growth;
  classWeights?: "balanced" | readonly number[];
  /** Logistic regression's `C`, on standardised columns. Default 0.1. */
  c?: number;
  /** Changes to the booster's settings, such as fewer `rounds`. */
  boosting?: Omit<BoostingOptions, keyof FitOptions | "growth" | "offsets" | "validation">;
}

export interface StackCombiner {
  kind: "stack";
  members: number;
  /** Its columns are each member's classes in turn, then the extra features. */
  model: LinearModel | TreeModel;
  /** Shares of the trees' gain, or of the size of the standardised weights. They sum to 1. */
  importance: { /** (member, class) */ members: number[][]; features: number[] };
}

/** Gives the stack that was fitted under the same key, or else calls `fit`. The key is all that it depends on. */
export type StackCache = (
  key: readonly (string | Float64Array)[],
  fit: () => StackCombiner,
) => StackCombiner;

type StackOptions = StackMethod &
  JobOptions & { seed?: number; validation?: IndexedData; cache?: StackCache };

/** The settings of Tiwari and Rastogi's meta-models. */
const BOOSTERS: Readonly<Record<Growth, BoostingOptions>> = {
  "leaf-wise": {
    learningRate: 0.0125,
    maxLeaves: 33,
    minLeafRows: 76,
    columnFraction: 0.5,
    rowFraction: 0.63,
  },
  "depth-wise": { learningRate: 0.03, maxDepth: 6, columnFraction: 0.8, rowFraction: 0.8 },
  symmetric: { learningRate: 0.03, maxDepth: 6, columnFraction: 0.8, rowFraction: 0.8 },
};
const STOPPING: BoostingOptions = { rounds: 500, patience: 50 };
const VALIDATION_FRACTION: number = 0.1;

/** `real` is how many of the rows, from the first, have true labels and not pseudolabels. */
export function fitStack(
  data: IndexedData,
  shape: Shape,
  options: StackOptions,
  real: number,
): StackCombiner {
  const { learner, classWeights, c, boosting, seed, validation, cache } = options;
  const fit = (): StackCombiner => fitAfresh(data, shape, options, real);
  if (!cache) return fit();
  const rows = [data, validation ?? []]
    .flat()
    .flatMap((part) => [
      ...stackRows(part).map((row) => Float64Array.from(row)),
      JSON.stringify([Array.from(part.labels), Array.from(part.groups ?? [])]),
    ]);
  return cache(
    [JSON.stringify([shape, real, learner, classWeights, c, boosting, seed]), ...rows],
    fit,
  );
}

function fitAfresh(
  data: IndexedData,
  { members, classes }: Shape,
  options: StackOptions,
  real: number,
): StackCombiner {
  const { learner = "logistic", classWeights, validation, seed, signal, onProgress } = options;
  requireChoice("learner", learner, ["logistic", ...Object.keys(BOOSTERS)]);
  const rows = stackRows(data);
  const shared = { classes, classWeights, seed, signal, onProgress };
  const { model, shares } =
    learner === "logistic"
      ? fitStandardised(rows, data.labels, { ...shared, c: options.c ?? 0.1 })
      : fitBooster(rows, data, real, {
          ...STOPPING,
          ...BOOSTERS[learner],
          ...options.boosting,
          ...shared,
          growth: learner,
          validation: validation && { features: stackRows(validation), labels: validation.labels },
        });
  const importance = {
    members: range(members).map((member) => shares.slice(member * classes, (member + 1) * classes)),
    features: shares.slice(members * classes),
  };
  return { kind: "stack", members, model, importance };
}

export function stackRows({ members, features }: EnsembleInput): number[][] {
  return members[0].map((_, row) => {
    const cells = members.flatMap((probabilities) => Array.from(probabilities[row], safeLog));
    const own = features?.[row] ?? [];
    for (let at = 0; at < own.length; at++) cells.push(own[at]);
    return cells;
  });
}

/** Without validation rows, it stops early on one fold of the rows that have true labels. */
function fitBooster(
  rows: number[][],
  data: IndexedData,
  real: number,
  { validationFraction = VALIDATION_FRACTION, ...options }: BoostingOptions,
): { model: TreeModel; shares: number[] } {
  const isShare = validationFraction >= 0 && validationFraction <= 0.5;
  requireOption("validationFraction", validationFraction, isShare, "from 0 to 0.5");
  const labelled = pickData(data, range(real));
  const folds = Math.round(1 / validationFraction);
  const holdsOut = !options.validation && countUnits(labelled) >= folds;
  const held = holdsOut ? makeFolds(labelled, folds, options.seed)[0].test : [];
  const isHeld = new Set(held);
  const kept = range(rows.length).filter((row) => !isHeld.has(row));
  const validation = holdsOut
    ? { features: pick(rows, held), labels: pick(data.labels, held) }
    : options.validation;
  const model = fitBoosting(pick(rows, kept), pick(data.labels, kept), { ...options, validation });
  return { model, shares: Array.from(model.importance) };
}

/** Fits on standardised columns, so that the penalty treats all alike, and undoes the scaling. */
function fitStandardised(
  rows: number[][],
  labels: ArrayLike<number>,
  options: LogisticOptions,
): { model: LinearModel; shares: number[] } {
  const spreads = rows[0].map((_, column) => {
    const centre = mean(rows.map((row) => row[column]));
    const spread = Math.sqrt(mean(rows.map((row) => (row[column] - centre) ** 2)));
    return spread > 1e-9 ? spread : 1;
  });
  const scaled = rows.map((row) => row.map((value, column) => value / (spreads[column] ?? 1)));
  const model = fitLogistic(scaled, labels, options);
  const { classes } = model;
  const sizes = spreads.map((_, column) =>
    sum(model.weights.slice(column * classes, (column + 1) * classes).map(Math.abs)),
  );
  const weights = model.weights.map((weight, at) => weight / spreads[Math.floor(at / classes)]);
  return { model: { ...model, weights }, shares: normalise(sizes) };
}
