export { checkReplies, checkReply } from "./checks/check.ts";
export { isHeldOutFromChecks } from "./checks/models.ts";
export {
  CHECK_LIMITS,
  CHECKS,
  type ChatMessage,
  type ChatReply,
  type Check,
  type Checked,
  type CheckOptions,
  type Finding,
  type OwnCheck,
  type TutorReply,
} from "./checks/types.ts";
export { type Turn, turnsOf } from "./features/turns.ts";
export { gateTutors } from "./gate/gate.ts";
export { NOT_APPLICABLE } from "./gate/measures.ts";
export { type PromptfooContext, promptfooAssertion } from "./gate/promptfoo.ts";
export { MOST_COMPARED } from "./gate/summary.ts";
export type * from "./gate/types.ts";
export type { Recipe } from "./head.ts";
export type { Importance } from "./importance.ts";
export type { TutorInput } from "./input.ts";
export { loadAssessor, loadIdentifier } from "./model.ts";
export {
  type Outcome,
  type Study,
  type StudyOptions,
  type System,
  studyAssessor,
  studyIdentifier,
} from "./study.ts";
export { trainAssessor, trainIdentifier } from "./train.ts";
export type * from "./types.ts";
