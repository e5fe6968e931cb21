export { applyHead, type HeadWeights } from "./apply-head.ts";
export { PoolingError, type PoolingErrorCode } from "./errors.ts";
export type { FlatTensor } from "./flat-tensor.ts";
export {
  type HeadOptions,
  type MultiSampleHeadOptions,
  multiSampleHead,
  type TwoLayerHeadOptions,
  twoLayerHead,
} from "./heads.ts";
export { checkMask, type Mask } from "./mask.ts";
export type { PoolingMethod, PoolingOptions } from "./options.ts";
export { type PoolOptions, pool } from "./pool.ts";
export {
  type HiddenStates,
  type PoolArraysOptions,
  poolArrays,
} from "./pool-arrays.ts";
export { poolSpans, type Span, type Spans, spanFeed } from "./spans.ts";
