import type { JobOptions } from "@chalkmark/internal";
import type { Judge } from "./judge.ts";

/** One row for each input, one column for each class. */
export type Probabilities = number[][];

/** One thing to predict, such as a grade or one dimension of a tutor's response. */
export interface Target {
  name: string;
  labels: readonly string[];
  /** Each row's index into `labels`, or -1 where the row has no label for this target. */
  classes: readonly number[];
}

/** What a member learns from. `Input` holds no label, tutor name or answer id. */
export interface Training<Input> {
  inputs: readonly Input[];
  targets: readonly Target[];
  /** Rows of one group stay together when a member holds some out, to stop early or to stack. */
  groups: readonly string[];
  /** Rows to predict after every epoch, for `byEpoch`. Nothing may be learnt from them. */
  watched?: readonly Input[];
}

export type Device = "auto" | "cpu" | "webgpu" | "cuda";

/** Where transformers run. The other members ignore it. */
export interface RuntimeOptions {
  device?: Device;
  threads?: number;
  /** Told, in a sentence, what a person should know: which device was taken, for example. */
  onNotice?: (notice: string) => void;
}

export interface JudgeOption {
  /** A judge from `openJudge`, whose opener closes it. Training adds the local one as a member. */
  judge?: Judge;
}

export interface Context extends JobOptions, RuntimeOptions, JudgeOption {
  seed: number;
  /** Where finished work and checkpoints are kept, so that a killed job resumes. */
  folder?: string;
}

export interface Cost {
  seconds: number;
  memoryBytes: number;
}

export interface Predictor<Input> {
  /** Probabilities for each target, in the order of training, with a column for every label. */
  predict(inputs: readonly Input[], job?: JobOptions): Promise<Probabilities[]>;
  /** Frees what the garbage collector cannot. */
  close?(): Promise<void>;
}

/**
 * Any model: n-grams, trees, a frozen encoder or a fine-tuned one.
 * `Settings` and `State` are plain data (JSON and typed arrays), and a model file stores both.
 */
export interface Member<Input, Settings = unknown, State = unknown> {
  fit(training: Training<Input>, settings: Settings, context: Context): Promise<State>;
  open(state: State, settings: Settings, context: Context): Promise<Predictor<Input>>;
  /** What it made of the training's `watched` rows, by epoch and then by target. */
  byEpoch?(state: State): Probabilities[][];
  /** What one `fit` would take, for a costly member. It throws if the machine could not do it. */
  estimate?(
    training: Training<Input>,
    settings: Settings,
    context: Context,
  ): Promise<Cost & { device: Device }>;
}

/** A member as a preset names it. */
export interface MemberSpec<Settings = unknown> {
  /** What tables call it. Unique within a preset. */
  name: string;
  /** Its key in the task's `MemberKinds`. Model files store it, so a kind is never renamed. */
  kind: string;
  settings: Settings;
  /** Too slow to fit more than once in `train`. */
  costly?: boolean;
}

export interface FittedMember extends MemberSpec {
  state: unknown;
}

/** The kinds of member that a task has, each loaded when it is first used. */
export type MemberKinds<Input> = ReadonlyMap<string, () => Promise<Member<Input>>>;

/** Members and the rows that they learn from. A member that is fitted already is left as it is. */
export interface TrainingPlan<Input, Spec extends MemberSpec = MemberSpec> {
  kinds: MemberKinds<Input>;
  members: readonly Spec[];
  training: Training<Input>;
}

/** A preset as an object. */
export interface OwnPreset<Spec = Omit<MemberSpec, "settings">> {
  /** What the model reports as its preset. Default `custom`. */
  name?: string;
  /** A built-in preset that `members` join. */
  base?: string;
  members: readonly (Spec & { settings?: unknown })[];
}

export interface OwnKinds<Input> {
  /** The caller's own members, under the kinds that a preset or a saved model names. */
  kinds?: Readonly<Record<string, Member<Input>>>;
}
