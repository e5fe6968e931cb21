export type { DenseMatrix, SparseMatrix } from "@chalkmark/internal";
export {
  type CountOptions,
  countNgrams,
  type NgramCounts,
  type NgramOptions,
} from "./count-ngrams.ts";
export { looksEnglish } from "./english.ts";
export { TextFeaturesError } from "./errors.ts";
export { hashText } from "./hash.ts";
export { joinColumns } from "./join-columns.ts";
export { normaliseText } from "./normalise.ts";
export { type Overlap, overlap } from "./overlap.ts";
export { STYLE_FEATURES, styleFeatures } from "./style.ts";
export {
  fitVectoriser,
  type RowOptions,
  type Vectoriser,
  type VectoriserOptions,
  vectorise,
} from "./vectoriser.ts";
export { isStopWord, type SplitOptions, splitWords, stem } from "./words.ts";
