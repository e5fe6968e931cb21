export {
  type NestedFold,
  nestedKFold,
  type RepeatedFold,
  repeatedKFold,
  type SplitOptions,
} from "./compound.ts";
export { SplitError, type SplitErrorCode } from "./errors.ts";
export type { Fold, FoldOptions, Key } from "./fold.ts";
export { groupKFold, stratifiedGroupKFold } from "./group-k-fold.ts";
export { kFold, stratifiedKFold } from "./k-fold.ts";
export { findLeaks, type Leak, type LeakOptions } from "./leaks.ts";
export { type TrainTestOptions, trainTestSplit } from "./train-test.ts";
export { type UnseenOptions, type UnseenSplit, unseenSplit } from "./unseen.ts";
