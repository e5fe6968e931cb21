export { applyHead, type HeadWeights } from "./apply-head.ts";
export { PoolingError, type PoolingErrorCode } from "./errors.ts";
export {
  type HeadOptions,
  type MultiSampleHeadOptions,
  multiSampleHead,
  type TwoLayerHeadOptions,
  twoLayerHead,
} from "./heads.ts";
export type { PoolingMethod, PoolingOptions } from "./options.ts";
export { type PoolOptions, pool } from "./pool.ts";
export { checkMask, type HiddenStates, type Mask, poolArrays } from "./pool-arrays.ts";
