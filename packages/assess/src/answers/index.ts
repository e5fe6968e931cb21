export { describeGraderPreset } from "./describe-preset.ts";
export { loadGrader } from "./grader.ts";
export { GRADER_PRESETS } from "./presets.ts";
export { trainGrader } from "./train.ts";
export type {
  Answer,
  Evidence,
  Grade,
  GradedAnswer,
  GradeOptions,
  Grader,
  GraderPresetDescription,
  HeldOutGrades,
  LoadGraderOptions,
  NearAnswer,
  TrainedGrader,
  TrainGraderOptions,
} from "./types.ts";
