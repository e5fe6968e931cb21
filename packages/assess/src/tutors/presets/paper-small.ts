import { ACTIONABILITY_INSTRUCTION } from "@chalkmark/tokenize-augment";
import { PAPER } from "./paper.ts";
import { fineTuned, type Presets, type TunedSettings } from "./preset.ts";

// The paper's pipeline on small encoders, which read no history.

type Recipe = Omit<TunedSettings, "model">;

const SMALL: Recipe = {
  maxTokens: 512,
  pooling: "gem",
  normalize: true,
  head: "multi-sample",
  dropout: 0.2,
  layerDropout: { attention: 0 },
  headLearningRate: 1e-3,
  earlyStopping: false,
};

/** All the responses to a dialogue are one sequence, which gives eight labels for the cost of one. */
const IDENTITY: Recipe = { ...SMALL, dialogue: { orders: 3 }, batchSize: 1, epochs: 5 };

/** Each response is read alone, after the instruction's first line: all of it would double the time. */
const DIMENSIONS: Recipe = {
  ...SMALL,
  dialogue: { context: false, instruction: ACTIONABILITY_INSTRUCTION.split("\n")[0] },
  batchSize: 16,
  classWeights: "balanced",
};

const BERT: TunedSettings = { model: "sentence-transformers/all-MiniLM-L6-v2", learningRate: 2e-4 };
/** It keeps letter case and line breaks, which the first does not. It is twice as wide, so only three layers train. */
const ROBERTA: TunedSettings = { model: "cross-encoder/nli-MiniLM2-L6-H768", learningRate: 1e-4 };
/** The paper's smallest member, after training on entailment. */
const DEBERTA: TunedSettings = { model: "cross-encoder/nli-deberta-v3-small", learningRate: 1e-4 };

export const PAPER_SMALL: Presets = {
  identity: {
    members: [
      fineTuned("bert", { ...IDENTITY, ...BERT }),
      fineTuned("roberta", { ...IDENTITY, ...ROBERTA, layers: 3 }),
    ],
    recipe: PAPER.identity.recipe,
  },
  dimensions: {
    members: [
      fineTuned("bert", { ...DIMENSIONS, ...BERT, epochs: 4 }),
      fineTuned("roberta", { ...DIMENSIONS, ...ROBERTA, frozenLayers: 3, epochs: 3 }),
      fineTuned("deberta", { ...DIMENSIONS, ...DEBERTA, frozenLayers: 3, epochs: 3 }),
    ],
    recipe: PAPER.dimensions.recipe,
  },
};
