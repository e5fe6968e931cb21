export { dimensionName } from "./dimensions.ts";
export {
  type Annotation,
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
