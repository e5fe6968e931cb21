export {
  BUNDLED_CORPORA,
  type BundledGraderOptions,
  type MarkedAnswer,
  type MarkedCorpus,
  trainBundledGrader,
} from "../node/bundled-recipe.ts";
export { loadGrader } from "../node/load-grader.ts";
export {
  type EncoderName,
  type Meaning,
  type MeaningOptions,
  type MeaningReader,
  openMeaningReader,
} from "../node/transformers/meaning.ts";
export { describeGraderPreset } from "./describe-preset.ts";
export { AnswerError } from "./input.ts";
export type { LogOdds } from "./judge-blend.ts";
export { markOf } from "./marks.ts";
export { GRADER_PRESETS } from "./presets.ts";
export { RULE_PRECISION, type RuleName } from "./reading/precision.ts";
export { type RuleResult, settleByRule } from "./settle.ts";
export { checkStatements, type StatementCheck } from "./statements.ts";
export { trainGrader } from "./train.ts";
export type {
  Answer,
  AnswerInput,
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
