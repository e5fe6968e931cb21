import { LearnerError, requireOptions } from "../errors.ts";
import type { Features } from "../matrix.ts";
import type { FitOptions, OffsetOptions } from "../training-set.ts";

/** How trees grow: in the style of LightGBM, XGBoost or CatBoost. */
export type Growth = "leaf-wise" | "depth-wise" | "symmetric";

export interface BoostingOptions extends FitOptions, OffsetOptions {
  /** Default `"leaf-wise"`. */
  growth?: Growth;
  /** The most rounds. Default 100. */
  rounds?: number;
  /** Default 0.1. */
  learningRate?: number;
  /** Default 31 when leaf-wise, and no limit when depth-wise. Not for symmetric trees. */
  maxLeaves?: number;
  /** Default: no limit when leaf-wise, else 6. */
  maxDepth?: number;
  /** Default 20 when leaf-wise, and 1 when depth-wise. Not for symmetric trees. */
  minLeafRows?: number;
  /** The L2 penalty on leaves. Default 0 when leaf-wise, 1 when depth-wise, 3 when symmetric. */
  l2?: number;
  /** The share of the rows drawn for each round. Default 1. */
  rowFraction?: number;
  /** The share of the columns drawn for each round. Default 1. */
  columnFraction?: number;
  /** Bins for each column, up to 256. Default 64, or 32 for symmetric trees. */
  maxBins?: number;
  /** Rows to stop early on. The model keeps the rounds up to their lowest log loss. */
  validation?: { features: Features; labels: ArrayLike<number> } & OffsetOptions;
  /** Or hold this share of each class out of training, to stop early on. Default 0. */
  validationFraction?: number;
  /** Stop after this many rounds with no better validation loss. Default 50. */
  patience?: number;
  /**
   * In Node, grows a round's trees on up to this many threads. The model is the same. Symmetric
   * trees and two classes have one tree in a round, and so use one. Default 1.
   */
  threads?: number;
}

export type BoostingSettings = Required<
  Omit<BoostingOptions, keyof FitOptions | keyof OffsetOptions | "validation">
> & { minLeafHessian: number };

type GrowthDefaults = Pick<
  BoostingSettings,
  "maxLeaves" | "maxDepth" | "minLeafRows" | "minLeafHessian" | "l2" | "maxBins"
>;

const ANY: number = Number.MAX_SAFE_INTEGER;

const USUAL = { maxLeaves: ANY, maxDepth: 6, minLeafRows: 1, minLeafHessian: 1e-3 } as const;

const DEFAULTS: Readonly<Record<Growth, GrowthDefaults>> = {
  "leaf-wise": { ...USUAL, maxLeaves: 31, maxDepth: ANY, minLeafRows: 20, l2: 0, maxBins: 64 },
  "depth-wise": { ...USUAL, minLeafHessian: 1, l2: 1, maxBins: 64 },
  symmetric: { ...USUAL, l2: 3, maxBins: 32 },
};

export function toBoostingSettings(options: BoostingOptions): BoostingSettings {
  const { growth = "leaf-wise" } = options;
  if (!Object.hasOwn(DEFAULTS, growth)) {
    const message = `growth must be one of ${Object.keys(DEFAULTS).join(", ")}, not ${growth}.`;
    throw new LearnerError("bad-option", "growth", message);
  }
  for (const name of ["maxLeaves", "minLeafRows"] as const) {
    if (growth !== "symmetric" || options[name] === undefined) continue;
    throw new LearnerError("bad-option", name, `Symmetric trees have no ${name}: set maxDepth.`);
  }
  if (options.validation && options.validationFraction) {
    const message = "Give validation or validationFraction, not both.";
    throw new LearnerError("bad-option", "validationFraction", message);
  }
  const defaults = DEFAULTS[growth];
  const { rounds = 100, patience = 50, learningRate = 0.1, validationFraction = 0 } = options;
  const { rowFraction = 1, columnFraction = 1, l2 = defaults.l2 } = options;
  const { maxLeaves = defaults.maxLeaves, maxDepth = defaults.maxDepth } = options;
  const { minLeafRows = defaults.minLeafRows, maxBins = defaults.maxBins } = options;
  const { threads = 1 } = options;
  const counts = { rounds, patience, threads, maxLeaves, maxDepth, minLeafRows };
  const shares = { learningRate, rowFraction, columnFraction };
  requireOptions("a whole number above 0", counts);
  requireOptions("above 0 and at most 1", shares);
  requireOptions("from 0 to below 1", { validationFraction });
  requireOptions("0 or more", { l2 });
  requireOptions("from 2 to 256", { maxBins });
  return { ...defaults, ...counts, ...shares, growth, validationFraction, l2, maxBins };
}
