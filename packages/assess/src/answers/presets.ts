import { AssessError } from "../engine/errors.ts";
import type { FineTunedSettings } from "../node/transformers/fine-tuned.ts";
import { STYLE_PRESETS } from "../participants/presets.ts";
import type { Scaling } from "../tutors/types.ts";
import type { LexicalSettings } from "./members/baselines.ts";
import type { LinearSettings } from "./members/linear.ts";
import type { TreeSettings } from "./members/trees.ts";
import type { AnswerMember, AnswerPreset, Scenario } from "./types.ts";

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
    // Pairs of words that one student alone wrote could be chained back into the answer.
    { view: "stems", weight: 1, minDocuments: 2, perQuestion: true },
    { view: "letters", weight: 0.7, minDocuments: 2, perQuestion: true },
    { view: "differences", weight: 0.5, minDocuments: 1, perQuestion: true },
  ],
};

const FAST: readonly AnswerMember[] = [
  { name: "linear", kind: "linear", settings: LINEAR, serves: "unseen" },
  { name: "trees", kind: "trees", settings: TREES, serves: "unseen" },
  { name: "linear by question", kind: "linear", settings: LINEAR_BY_QUESTION, serves: "seen" },
  { name: "nearest answers", kind: "nearest", settings: TREES, serves: "seen" },
];

const FINE_TUNING: Omit<FineTunedSettings, "model"> = {
  maxTokens: 192,
  pooling: "mean",
  head: "linear",
  epochs: 3,
  batchSize: 32,
  learningRate: 5e-5,
  headLearningRate: 1e-3,
  earlyStopping: false,
};

const ENTAILMENT = fineTuned("fine-tuned entailment", "cross-encoder/nli-deberta-v3-small");

const LEXICAL: LexicalSettings = { maxDepth: 10, minLeafRows: 10, minGain: 0.001, maxBins: 16 };

const PRESETS: ReadonlyMap<string, AnswerPreset> = new Map([
  ["fast", { members: FAST }],
  ["accurate", { members: [...FAST, ENTAILMENT] }],
  ["majority", { members: [{ name: "majority", kind: "majority", settings: {} }], plain: true }],
  ["lexical", { members: [{ name: "lexical", kind: "lexical", settings: LEXICAL }], plain: true }],
  ...STYLE_PRESETS,
]);

/** The presets that `trainGrader` knows. */
export const GRADER_PRESETS: readonly string[] = [...PRESETS.keys()];

export function answerPreset(name: string, scaling: Scaling = {}): AnswerPreset {
  const preset = PRESETS.get(name);
  if (preset) return { ...preset, members: scaled(preset.members, scaling) };
  throw new AssessError(
    "unknown-preset",
    `No preset "${name}" grades answers. Use one of: ${GRADER_PRESETS.join(", ")}.`,
  );
}

function fineTuned(name: string, model: string): AnswerMember<FineTunedSettings> {
  return { name, kind: "fine-tuned", costly: true, settings: { model, ...FINE_TUNING } };
}

/** The backbones take the place of all the preset's transformers. */
function scaled(members: readonly AnswerMember[], scaling: Scaling): readonly AnswerMember[] {
  const { backbone = [], epochs = FINE_TUNING.epochs, maxTokens = FINE_TUNING.maxTokens } = scaling;
  const own = members.filter(({ kind }) => kind === "fine-tuned");
  if (own.length === 0) return members;
  const named = [...new Set([backbone].flat())].map((model) =>
    fineTuned(`fine-tuned ${model}`, model),
  );
  return [
    ...members.filter((member) => !own.includes(member)),
    ...(named.length > 0 ? named : own).map((member) => ({
      ...member,
      settings: { ...(member.settings as FineTunedSettings), epochs, maxTokens },
    })),
  ];
}

export function serving<Spec extends AnswerMember>(
  members: readonly Spec[],
  scenario: Scenario,
): Spec[] {
  return members.filter(({ serves = scenario }) => serves === scenario);
}
