export type { JobOptions, Progress } from "@chalkmark/internal";
export * from "./answers/index.ts";
export { type Part, UnfinishedError } from "./engine/cross-validate.ts";
export { AssessError } from "./engine/errors.ts";
export type { Judge, JudgeOptions, Passage, Readout } from "./engine/judge.ts";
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
export { type BackboneName, modelBackbones } from "./node/backbones.ts";
export { fetchLocalJudge, type LocalJudgeStatus, localJudgeStatus } from "./node/judge/install.ts";
export { openJudge } from "./node/judge/open.ts";
export * from "./tutors/index.ts";
