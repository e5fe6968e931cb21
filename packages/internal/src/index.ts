export {
  type ArchiveFormat,
  bytesSource,
  damagedFile,
  unpackArchive,
} from "./archive.ts";
export { argmax, indicesByKey, mean, pick, range, softmax, sum } from "./arrays.ts";
export * from "./edit-distance.ts";
export { type Encoded, encodeKeys, type GroupedRows, groupRows } from "./encode.ts";
export { ChalkmarkError, isChalkmarkError, messageOf, option, rewordOptions } from "./errors.ts";
export type { DenseMatrix, SparseMatrix } from "./matrix.ts";
export { addScaled, dot, minimize } from "./minimize.ts";
export { isObject, type JsonObject, mapOf, objectOrEmpty } from "./objects.ts";
export { type CheckOptions, optionsChecker } from "./options.ts";
export { breathe, type JobOptions, type Progress } from "./progress.ts";
export { createRandom, deriveSeed, type Random, randomNormal, shuffle } from "./random.ts";
export { softmaxInto } from "./softmax-into.ts";
export { withoutThinking, withoutThinkingPrefix } from "./thinking.ts";
export { VOCABULARY_FILES } from "./tokenizer-files.ts";
export { counted, listOf } from "./wording.ts";
