import { AssessError } from "../engine/errors.ts";
import type { MemberSpec } from "../engine/member.ts";
import type { LexicalSettings } from "./members/baselines.ts";
import type { LinearSettings } from "./members/linear.ts";
import type { TreeSettings } from "./members/trees.ts";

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

const TREES: TreeSettings = {
  rounds: 100,
  learningRate: 0.08,
  maxLeaves: 10,
  minLeafRows: 40,
  l2: 10,
  columnFraction: 0.3,
  maxBins: 32,
};

const LINEAR: LinearSettings = {
  c: 0.5,
  measureWeight: 0.1,
  blocks: [
    { view: "stems", weight: 0.7, minDocuments: 3 },
    { view: "differences", weight: 0.7, minDocuments: 3 },
    { view: "pattern", weight: 0.7, minDocuments: 3 },
  ],
};

const LINEAR_BY_QUESTION: LinearSettings = {
  c: 5,
  measureWeight: 0.05,
  blocks: [
    { view: "stems", weight: 0.7, minDocuments: 2 },
    { view: "differences", weight: 0.5, minDocuments: 2 },
    { view: "pattern", weight: 0.5, minDocuments: 2 },
    { view: "stems", weight: 1, minDocuments: 1, perQuestion: true },
    { view: "letters", weight: 0.7, minDocuments: 2, perQuestion: true },
    { view: "differences", weight: 0.5, minDocuments: 1, perQuestion: true },
  ],
};

/** The members that need only the reference answer, and keep no text. */
export const BY_REFERENCE: readonly AnswerMember[] = [
  { name: "linear", kind: "linear", settings: LINEAR, serves: "unseen" },
  { name: "trees", kind: "trees", settings: TREES, serves: "unseen" },
];

const FAST: readonly AnswerMember[] = [
  ...BY_REFERENCE,
  { name: "linear by question", kind: "linear", settings: LINEAR_BY_QUESTION, serves: "seen" },
  { name: "nearest answers", kind: "nearest", settings: TREES, serves: "seen" },
];

const LEXICAL: LexicalSettings = { maxDepth: 10, minLeafRows: 10, minGain: 0.001, maxBins: 16 };

const PRESETS: ReadonlyMap<string, AnswerPreset> = new Map([
  ["fast", { members: FAST }],
  ["majority", { members: [{ name: "majority", kind: "majority", settings: {} }], plain: true }],
  ["lexical", { members: [{ name: "lexical", kind: "lexical", settings: LEXICAL }], plain: true }],
]);

/** The presets that `trainGrader` knows. */
export const GRADER_PRESETS: readonly string[] = [...PRESETS.keys()];

export function answerPreset(name: string): AnswerPreset {
  const preset = PRESETS.get(name);
  if (preset) return preset;
  throw new AssessError(
    "unknown-preset",
    `No preset "${name}" grades answers. Use one of: ${GRADER_PRESETS.join(", ")}.`,
  );
}

export function serving<Spec extends AnswerMember>(
  members: readonly Spec[],
  scenario: Scenario,
): Spec[] {
  return members.filter(({ serves = scenario }) => serves === scenario);
}
