export { checkGates, type Gate, resolveMinimums } from "./gate/gates.ts";
export {
  type Comparison,
  type Dimension,
  MOST_COMPARED,
  type Summary,
  summarise,
} from "./gate/summary.ts";
export type { Recipe } from "./head.ts";
export type { TutorInput } from "./input.ts";
export { loadAssessor, loadIdentifier } from "./model.ts";
export {
  type Importance,
  type Outcome,
  type Study,
  type StudyOptions,
  type System,
  studyAssessor,
  studyIdentifier,
} from "./study.ts";
export { trainAssessor, trainIdentifier } from "./train.ts";
export type * from "./types.ts";
