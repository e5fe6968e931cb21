export type { JobOptions, Progress } from "@chalkmark/internal";
export * from "./answers/index.ts";
export { type Part, UnfinishedError } from "./engine/cross-validate.ts";
export { AssessError } from "./engine/errors.ts";
export type {
  Context,
  Device,
  Member,
  OwnPreset,
  Predictor,
  Probabilities,
  RuntimeOptions,
  Target,
  Training,
} from "./engine/member.ts";
export type { HeldOut } from "./engine/trial.ts";
export type { Recipe } from "./tutors/head.ts";
export type { TutorInput } from "./tutors/input.ts";
export { loadAssessor, loadIdentifier } from "./tutors/model.ts";
export {
  type Importance,
  type Outcome,
  type Study,
  type StudyOptions,
  type System,
  studyAssessor,
  studyIdentifier,
} from "./tutors/study.ts";
export { trainAssessor, trainIdentifier } from "./tutors/train.ts";
export type * from "./tutors/types.ts";
