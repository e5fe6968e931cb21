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

const ENTAILMENT_MODEL = "cross-encoder/nli-deberta-v3-small";

const FINE_TUNED: AnswerMember<FineTunedSettings> = {
  name: "fine-tuned entailment",
  kind: "fine-tuned",
  costly: true,
  settings: {
    model: ENTAILMENT_MODEL,
    maxTokens: 192,
    pooling: "mean",
    head: "linear",
    epochs: 3,
    // Steps of 32 rows, in halves: the longest whole batch would take more than 4 GB.
    batchSize: 16,
    accumulate: 2,
    learningRate: 5e-5,
    headLearningRate: 1e-3,
    earlyStopping: false,
  },
};

const LEXICAL: LexicalSettings = { maxDepth: 10, minLeafRows: 10, minGain: 0.001, maxBins: 16 };

const PRESETS: ReadonlyMap<string, AnswerPreset> = new Map([
  ["fast", { members: FAST }],
  ["accurate", { members: [...FAST, FINE_TUNED] }],
  ["majority", { members: [{ name: "majority", kind: "majority", settings: {} }], plain: true }],
  ["lexical", { members: [{ name: "lexical", kind: "lexical", settings: LEXICAL }], plain: true }],
  ...STYLE_PRESETS,
]);

/** The presets that `trainGrader` knows. */
export const GRADER_PRESETS: readonly string[] = [...PRESETS.keys()];

export function answerPreset(name: string, scaling: Scaling = {}): AnswerPreset {
  const preset = PRESETS.get(name);
  if (preset)
    return { ...preset, members: preset.members.flatMap((member) => scaled(member, scaling)) };
  throw new AssessError(
    "unknown-preset",
    `No preset "${name}" grades answers. Use one of: ${GRADER_PRESETS.join(", ")}.`,
  );
}

function scaled(member: AnswerMember, { backbone, epochs, maxTokens }: Scaling): AnswerMember[] {
  if (member.kind !== "fine-tuned") return [member];
  const own = member.settings as FineTunedSettings;
  const settings = { ...own, epochs: epochs ?? own.epochs, maxTokens: maxTokens ?? own.maxTokens };
  const models = [...new Set([backbone ?? []].flat())];
  if (models.length === 0) return [{ ...member, settings }];
  return models.map((model) => ({
    ...member,
    name: `fine-tuned ${model}`,
    settings: { ...settings, model },
  }));
}

export function serving<Spec extends AnswerMember>(
  members: readonly Spec[],
  scenario: Scenario,
): Spec[] {
  return members.filter(({ serves = scenario }) => serves === scenario);
}
