import type { JobOptions } from "@chalkmark/internal";
import type { Way } from "@chalkmark/metrics-sra";
import type { Judge } from "../engine/judge.ts";
import type {
  JudgeOption,
  MemberSpec,
  OwnKinds,
  OwnPreset,
  RuntimeOptions,
} from "../engine/member.ts";
import type { Prediction } from "../engine/prediction.ts";
import type { HeldOut } from "../engine/trial.ts";
import type { Scaling } from "../tutors/types.ts";
import type { LogOdds } from "./judge-blend.ts";

/** What a member sees of an answer: no label, and no id of the answer or the student. */
export interface AnswerInput {
  question: string;
  /** One empty text, where the question has none. */
  references: readonly string[];
  answer: string;
  /** Equal for answers to the same question, and for no others. It holds no text. */
  questionKey: string;
}

/** Whether the grader was trained on answers to the question in hand. */
export type Scenario = "seen" | "unseen";

export interface AnswerMember<Settings = unknown> extends MemberSpec<Settings> {
  /** The only scenario in which it has a say. By default, both. */
  serves?: Scenario;
}

export interface AnswerPreset {
  members: readonly AnswerMember[];
  /** A published system, as it was: its members are averaged, with no calibration, rules or blending. */
  plain?: boolean;
}

/** A student's answer, with what it is to be compared to. */
export interface Answer {
  question?: string;
  questionId?: string;
  /** Right answers. Matching any one is enough. A question that was trained with none needs none. */
  references: readonly string[];
  answer: string;
  /** Where `answer` is a passage cut from a longer one: the row that a judge reads in its place. */
  whole?: Answer;
}

/** An answer with its grade: an SRA label (5-, 3- or 2-way), any other name, or a mark. */
export interface GradedAnswer extends Answer {
  label: string | number;
  /** What `nearest` calls it. By default its place among the rows, from 1. */
  id?: string;
  /** Answers of one group, such as a student, are held out together. */
  group?: string;
}

/** A training answer to the same question. */
export interface NearAnswer {
  /** Absent where the model was saved in format 1. */
  id?: string;
  label: string;
  /** From 0 (nothing shared) to 1 (the same words), estimated from signatures. */
  similarity: number;
}

/** Phrases of the closest reference answer, by what the student's answer does with them. */
export interface Evidence {
  covered: string[];
  missing: string[];
  contradicted: string[];
}

export interface Grade extends Prediction, Evidence {
  /** Whether the grader was trained on answers to this question, with these reference answers. */
  seen: boolean;
  /** Where the labels are marks: their mean, weighted by their probabilities. */
  expected?: number;
  /** False for a language that the grader cannot read. The probabilities are then nearly even. */
  readable: boolean;
  /** Up to three graded answers, the most alike first. Empty for an unseen question. */
  nearest: NearAnswer[];
  /** Where a judge read the answer: its log-odds of the best label, and those of the words. */
  logOdds?: LogOdds;
  /** Each member's own probabilities, under its name. Only with the option `members`. */
  members?: Record<string, Record<string, number>>;
}

export interface GradeOptions extends JobOptions {
  /** Merge SRA labels into this scheme. By default, the grader's own. */
  way?: Way;
  /** Also give the probabilities of each member that had a say. */
  members?: boolean;
  /** `false` gives the members' probabilities alone, before any rule corrects them. */
  rules?: boolean;
}

export interface OpenGrader {
  readonly preset: string;
  /** SRA's labels in their usual order, or the user's own from the best to the worst. */
  readonly labels: readonly string[];
  /** The SRA scheme of `labels`, or undefined where they are the user's own. */
  readonly way: Way | undefined;
  /** The mark that each of `labels` stands for, where they are marks. */
  readonly marks: readonly number[] | undefined;
  /** Checks the answers as `grade` does, and counts those that the grader was trained on. */
  trainedOn(answers: readonly Answer[]): number;
  /** Tells `onNotice`, once, of a row that it cannot read. */
  grade(answers: readonly Answer[], options?: GradeOptions): Promise<Grade[]>;
  /** Frees a transformer's memory. The `fast` preset holds none. */
  close(): Promise<void>;
}

export interface Grader extends OpenGrader {
  save(path: string): Promise<void>;
}

/** Held-out predictions for new answers to seen questions, or for whole unseen questions. */
export interface HeldOutGrades extends HeldOut {
  name: Scenario;
  /** The expected marks, where the labels are marks. */
  expected?: number[];
  /** What grades this case: the members fitted on the rows, the bundled grader, or both. */
  source: "trained" | "bundled" | "blend";
}

export interface TrainedGrader extends Grader {
  /** A case is left out where the rows cannot test it: "unseen" needs two questions. */
  readonly heldOut: readonly HeldOutGrades[];
}

export interface TrainGraderOptions
  extends JobOptions,
    RuntimeOptions,
    Scaling,
    JudgeOption,
    OwnKinds<AnswerInput> {
  /** One of `GRADER_PRESETS` (default `fast`), or members of your own. */
  preset?: string | OwnPreset<Omit<AnswerMember, "settings">>;
  seed?: number;
  /** Merge SRA labels into this scheme before training. By default, the scheme that they are in. */
  way?: Way;
  /**
   * Let the bundled grader compete and combine with the trained one, by cross-validation.
   * By default it does for up to 2,000 rows, unless it was trained on some of them.
   */
  blend?: boolean;
  /**
   * `false` fits once and tests nothing, so `heldOut` is empty, the members are averaged without
   * calibration and nothing is blended. A `plain` preset grades the same either way. Default: true.
   */
  crossValidate?: boolean;
  /** How many folds to score on. By default 5, or 3 past 3,000 rows, and a transformer is fitted only once. */
  folds?: number;
  /** Keeps finished work and checkpoints here, so that a killed run resumes. */
  folder?: string;
}

/** What a preset is made of. */
export interface GraderPresetDescription {
  members: AnswerMember[];
  /** A baseline or a published system: no calibration, rules or blending. */
  plain: boolean;
  /** The features that it uses, by the groups of Dzikovska, Nielsen and Leacock's Table 4. */
  tags: { syntax: boolean; semantics: boolean; scenario: boolean };
  /** The SemEval-2013 team in whose style it is, if any. */
  team?: string;
  /** What takes the place of that team's parser or resources. */
  standIns: string[];
}

export interface LoadGraderOptions extends JobOptions, RuntimeOptions, OwnKinds<AnswerInput> {
  /** Also reads each answer that no rule settles, for its meaning. The caller closes it. */
  judge?: Judge;
  /** The code is `not-english` for text that the grader cannot read. */
  onNotice?: (notice: string, code?: "not-english") => void;
  /** Which bundled grader to load when no path is given: `fast` (the default) or `accurate`. */
  preset?: string;
  /** `multilingual` loads the bundled grader that reads other languages, whatever the preset. */
  encoder?: "english" | "multilingual";
  /** Keeps what an encoder made of each text, for a later run. */
  folder?: string;
}
