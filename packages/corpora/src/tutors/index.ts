export { DIMENSIONS, dimensionName } from "./dimensions.ts";
export {
  type Annotation,
  RESPONSE_KEYS,
  readMrBench,
  toSubmission,
  writeSubmission,
} from "./mrbench.ts";
export { readResponses } from "./read.ts";
export type {
  MrBench,
  MrBenchOptions,
  ResponsesOptions,
  ResponseTable,
  TutorResponse,
} from "./types.ts";
