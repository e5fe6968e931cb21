export { CorporaError } from "./errors.ts";
export type { ReadOptions, Source } from "./files/source.ts";
export { LIMITS } from "./limits.ts";
export type { Answer, TutorResponse } from "./records.ts";
export type { SemEvalCorpus, SemEvalSplit } from "./semeval/layout.ts";
export { readSemEval, type SemEvalAnswer, type SemEvalOptions } from "./semeval/read.ts";
export { dimensionName } from "./tutors/dimensions.ts";
export {
  type Annotation,
  type MrBench,
  readMrBench,
  toSubmission,
  writeSubmission,
} from "./tutors/mrbench.ts";
