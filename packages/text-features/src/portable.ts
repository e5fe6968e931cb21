// All that runs without Node. Bundlers for other platforms get this in place of index.ts.
export type { DenseMatrix, SparseMatrix } from "@chalkmark/internal";
export { type EditCosts, editDistance } from "@chalkmark/internal";
export { alignTerms, looksAlike, meansTheSame, type TermLink } from "./align.ts";
export { type Bleu, bleu } from "./bleu.ts";
export {
  type CountOptions,
  countNgrams,
  type NgramCounts,
  type NgramOptions,
} from "./count-ngrams.ts";
export { isForeign, looksEnglish } from "./english.ts";
export { TextFeaturesError } from "./errors.ts";
export { hashText } from "./hash.ts";
export { joinColumns } from "./join-columns.ts";
export {
  isEveryday,
  isFiller,
  isLinking,
  isNegator,
  isNonEnglishNegator,
  relation,
  termKey,
} from "./lexicon.ts";
export { memoByText } from "./memo.ts";
export { normaliseText } from "./normalise.ts";
export { type Overlap, overlap } from "./overlap.ts";
export { type SoftCardinalityOptions, softCardinality } from "./soft-cardinality.ts";
export { STYLE_FEATURES, styleFeatures } from "./style.ts";
export { type AnalysedText, analyseText, type Term } from "./terms.ts";
export {
  fitVectoriser,
  type RowOptions,
  type Vectoriser,
  type VectoriserOptions,
  vectorise,
} from "./vectoriser.ts";
export { isStopWord, type SplitOptions, splitWords, stem } from "./words.ts";
