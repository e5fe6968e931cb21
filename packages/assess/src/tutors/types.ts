import type { JobOptions } from "@chalkmark/internal";
import type { JudgeOption, OwnKinds, OwnPreset, RuntimeOptions } from "../engine/member.ts";
import type { Prediction } from "../engine/prediction.ts";
import type { HeldOut } from "../engine/trial.ts";
import type { Recipe } from "./head.ts";
import type { TutorInput, TutorResponse } from "./input.ts";

export type { Prediction, TutorResponse };

/** A response with a label on one or more dimensions, such as `{ actionability: "Yes" }`. */
export interface AssessedResponse extends TutorResponse {
  labels: Readonly<Record<string, string | undefined>> | ReadonlyMap<string, string | undefined>;
}

/** A response and who wrote it. */
export interface AttributedResponse extends TutorResponse {
  tutor: string;
}

/** `label` is the likeliest. */
export interface DimensionPrediction extends Prediction {
  /** The label by thresholds tuned for macro F1, which favour rare labels. It is for submissions. */
  tuned: string;
}

/** A prediction for each dimension, under the dimension's name. */
export type Assessment = Record<string, DimensionPrediction>;

/** `label` is `unknown`, with a confidence of 0, for a text that is unlike the training replies. */
export interface Identification extends Prediction {
  /** The tutor to name if one must be named. `probabilities` also assume a known tutor. */
  closest: string;
  /** Whether the rule that no tutor replies twice to a dialogue was applied to this response. */
  constrained: boolean;
}

/** Changes to a preset's fine-tuned members, to make it fit a smaller machine. */
export interface Scaling {
  /**
   * Hub names or folders that replace the fine-tuned members, one member for each. Each is trained
   * as the preset trains its architecture, or else as it trains an encoder or a decoder.
   */
  backbone?: string | readonly string[];
  epochs?: number;
  maxTokens?: number;
}

/** Switches for the parts of the paper's recipe, to test what each is worth. */
export interface Variant {
  /** Whether the dialogue's other responses are in the input. */
  context?: boolean;
  /** Whether the actionability instruction is in the input. */
  instruction?: boolean;
  mask?: "none" | "pooling" | "attention" | "response";
  pooling?: "gem" | "mean" | "max" | "first" | "last";
  head?: "multi-sample" | "linear" | "two-layer";
  learningRate?: number;
  headLearningRate?: number;
}

export interface TrainTutorOptions
  extends JobOptions,
    RuntimeOptions,
    Scaling,
    JudgeOption,
    OwnKinds<TutorInput> {
  /** `fast` (the default), `accurate`, `paper`, or members of your own, by default joined as in `fast`. */
  preset?: string | (OwnPreset & { recipe?: Recipe });
  /** How many folds to score on. Default 5, but a transformer is then fitted once, without one of them. */
  folds?: number;
  seed?: number;
  /** Keeps finished work and checkpoints here, so that a killed run resumes. */
  folder?: string;
  /** Responses without labels. Those predicted above 0.85 are learnt from too. */
  unlabelled?: readonly TutorResponse[];
}

export interface TrainAssessorOptions extends TrainTutorOptions {
  /** The dimensions to learn. By default, all that the rows have. */
  dimensions?: readonly string[];
}

export interface LoadTutorOptions extends JobOptions, RuntimeOptions, JudgeOption {
  /** Which bundled model to load when no path is given: `fast` (the default) or `accurate`. */
  preset?: string;
}

export interface IdentifyOptions extends JobOptions {
  /**
   * Whether responses that share a `dialogueId` are by different tutors (the default). A dialogue
   * with more responses than the model knows tutors is never constrained.
   */
  constrain?: boolean;
}

interface TutorModel {
  readonly preset: string;
  /** How many of the responses it was trained on. A version 1 file cannot tell, and says 0. */
  trainedOn(responses: readonly TutorResponse[]): number;
  save(path: string): Promise<void>;
  /** Frees a transformer's memory. The `fast` preset holds none. */
  close(): Promise<void>;
}

export interface Assessor extends TutorModel {
  readonly dimensions: readonly { name: string; labels: readonly string[] }[];
  assess(responses: readonly TutorResponse[], options?: JobOptions): Promise<Assessment[]>;
}

export interface Identifier extends TutorModel {
  /** The only tutors that it can name, beside `unknown`. */
  readonly tutors: readonly string[];
  identify(
    responses: readonly TutorResponse[],
    options?: IdentifyOptions,
  ): Promise<Identification[]>;
}

/** A model fresh from training, with what is needed to score it. */
export type Trained<Model> = Model & { readonly heldOut: readonly HeldOut[] };
