export type { JobOptions, Progress } from "@chalkmark/internal";
export { applyCalibrator, type Calibrator, fitCalibrator } from "./calibrate.ts";
export { checkCombiner } from "./check-combiner.ts";
export {
  applyCombiner,
  type Combiner,
  type CombinerMethod,
  type CombinerOptions,
  fitCombiner,
  type MeanMethod,
  type VoteCombiner,
  type VoteMethod,
} from "./combiner.ts";
export { type CrossFitOptions, crossFit, type Evaluation, optimizeEnsemble } from "./cross-fit.ts";
export type { EnsembleData, EnsembleInput, Probabilities } from "./data.ts";
export { EnsembleError } from "./errors.ts";
export type { LogLossMethod } from "./log-loss-pool.ts";
export type { PoolCombiner, Pooling } from "./pool.ts";
export { type PseudolabelOptions, type Pseudolabels, pseudolabel } from "./pseudolabels.ts";
export type { StackCache, StackCombiner, StackMethod } from "./stack.ts";
export { type SearchOptions, type SearchResult, tpeSearch } from "./tpe.ts";
export type { F1Method } from "./tune-pool.ts";
export { type VoteOptions, vote } from "./vote.ts";
