export { loadGrader } from "./grader.ts";
export { GRADER_PRESETS } from "./presets.ts";
export { PARTICIPANT_STYLES, type ParticipantStyle } from "./styles/presets.ts";
export { trainGrader } from "./train.ts";
export type {
  Answer,
  Evidence,
  Grade,
  GradedAnswer,
  GradeOptions,
  Grader,
  HeldOutGrades,
  LoadGraderOptions,
  NearAnswer,
  TrainedGrader,
  TrainGraderOptions,
} from "./types.ts";
