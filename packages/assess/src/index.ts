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
export { type BackboneName, modelBackbones } from "./node/backbones.ts";
export * from "./tutors/index.ts";
