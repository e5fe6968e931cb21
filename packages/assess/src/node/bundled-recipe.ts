import type { JobOptions } from "@chalkmark/internal";
import { SRA_LABELS } from "@chalkmark/metrics-sra";
import { meanEnsemble } from "../answers/ensemble.ts";
import type { RankingSettings } from "../answers/members/ranking.ts";
import type { GraderModel } from "../answers/model.ts";
import { Questions, rowKeys } from "../answers/questions.ts";
import type { Answer, AnswerInput, Grader } from "../answers/types.ts";
import { AssessError, checkOptions } from "../engine/errors.ts";
import { fingerprintsOf } from "../engine/fingerprints.ts";
import { fitMember } from "../engine/fit.ts";
import type { MemberSpec } from "../engine/member.ts";
import { memoByInput } from "../engine/memo.ts";
import { ANSWER_KINDS } from "./answer-kinds.ts";
import { savableGrader } from "./load-grader.ts";
import type { MeaningOptions } from "./transformers/meaning.ts";

/** An answer that a person has marked. */
export interface MarkedAnswer extends Answer {
  /** Whether it has full marks. */
  right: boolean;
  /** From 0 to 1. */
  mark: number;
  /** Its SRA label, in five ways, where the corpus has them. */
  label?: string;
}

export interface MarkedCorpus {
  name: string;
  rows: readonly MarkedAnswer[];
}

export interface BundledGraderOptions extends MeaningOptions, JobOptions {
  preset?: "fast" | "accurate";
  seed?: number;
}

const ENGLISH = ["saf-english", "stita", "scientsbank", "beetle"] as const;

/** Whose training splits each bundled grader learnt from. SPRAG states no licence, and MIND-CA has no references. */
export const BUNDLED_CORPORA = {
  fast: [...ENGLISH, "saf-german"],
  accurate: ENGLISH,
  multilingual: ["saf-german", "scientsbank", "beetle"],
} as const;

// Places in `measures`. Few, since the others learnt one corpus's habits and ranked the rest worse.
const RECALL: readonly number[] = [0, 3, 40, 44];
const LEXICAL_RECALL: readonly number[] = [1, 38, 45, 61];
const CONFLICTS: readonly number[] = [22, 23, 28, 29, 31, 34, 37, 64];
const LENGTH = 51;

const FAST: RankingSettings = {
  columns: [...RECALL, ...LEXICAL_RECALL, ...CONFLICTS, LENGTH],
  penalty: 0.3,
};
const ACCURATE: RankingSettings = { columns: [...RECALL, ...CONFLICTS, LENGTH], penalty: 1 };
/** Below this share of the marks, an answer is not even partly right. */
const PART_MARK = 0.25;

/** Kept, with all that is read from them, for the next training that leaves another corpus out. */
const inputsOf: (rows: readonly MarkedAnswer[]) => AnswerInput[] = memoByInput(
  (rows: readonly MarkedAnswer[]) => new Questions().inputsOf(rows),
);

/**
 * Trains a grader as the bundled ones are trained, for classes that it has never seen. Each corpus
 * weighs the same. Leave one out to measure on it.
 *
 * @example
 * const grader = await trainBundledGrader([{ name: "physics", rows }, { name: "history", rows: others }]);
 */
export async function trainBundledGrader(
  corpora: readonly MarkedCorpus[],
  options: BundledGraderOptions = {},
): Promise<Grader> {
  checkOptions(
    "trainBundledGrader",
    options,
    "preset encoder seed folder device threads onNotice onProgress signal",
  );
  const { preset = "fast", encoder = "english", seed = 0 } = options;
  const rows = corpora.flatMap((corpus) => corpus.rows);
  const inputs = corpora.flatMap((corpus) => inputsOf(corpus.rows));
  const labels: string[] = [...SRA_LABELS[5]];
  const classes = rows.map((row) => labels.indexOf(labelOf(row)));
  const rights = new Set(
    inputs.filter((_, row) => classes[row] === 0).map(({ questionKey }) => questionKey),
  );
  if (
    classes.includes(-1) ||
    !inputs.some(({ questionKey }, row) => classes[row] > 0 && rights.has(questionKey))
  ) {
    throw new AssessError(
      "bad-labels",
      "Training needs a question with right and wrong answers, and no labels but SRA's five.",
    );
  }
  const spec: MemberSpec =
    preset === "fast"
      ? { name: "linear", kind: "ranking", settings: FAST }
      : { name: "meaning", kind: "meaning", settings: { ...ACCURATE, encoder } };
  const groups = corpora.flatMap(({ name, rows }) => rows.map(() => name));
  const training = { inputs, groups, targets: [{ name: "grade", labels, classes }] };
  const ensemble = meanEnsemble([spec.name], labels.length);
  const model: GraderModel = {
    ...{ family: "answers", preset, seed, labels, way: 5, plain: false },
    members: [await fitMember(ANSWER_KINDS, spec, training, { ...options, seed }, false)],
    panels: { seen: ensemble, unseen: ensemble },
    multilingual: preset === "accurate" && encoder === "multilingual",
    questions: [],
    graded: [],
    trained: fingerprintsOf(inputs.flatMap(rowKeys)),
  };
  return savableGrader(model, options);
}

function labelOf({ label, right, mark, answer }: MarkedAnswer): string {
  if (label !== undefined || right) return label ?? "correct";
  if (answer.trim() === "") return "non_domain";
  return mark >= PART_MARK ? "partially_correct_incomplete" : "irrelevant";
}
