import { ACTIONABILITY_INSTRUCTION } from "@chalkmark/tokenize-augment";
import { PAPER } from "./paper.ts";
import { fineTuned, type Presets, type TunedSettings } from "./preset.ts";

// The paper's pipeline on two small encoders. Each reads all the responses to a dialogue in one
// sequence, with no history, and so learns from eight labels for about the cost of one.

const SMALL: Omit<TunedSettings, "model"> = {
  dialogue: { orders: 3 },
  maxTokens: 512,
  pooling: "gem",
  normalize: true,
  head: "multi-sample",
  dropout: 0.2,
  layerDropout: { attention: 0 },
  batchSize: 1,
  epochs: 5,
  headLearningRate: 1e-3,
  earlyStopping: false,
};

function members(changes: Partial<TunedSettings>): Presets["identity"]["members"] {
  const shared = { ...SMALL, ...changes };
  return [
    fineTuned("bert", {
      ...shared,
      model: "sentence-transformers/all-MiniLM-L6-v2",
      learningRate: 2e-4,
    }),
    // It keeps letter case and line breaks, which the first does not. Twice as wide, it is half as deep.
    fineTuned("roberta", {
      ...shared,
      model: "cross-encoder/nli-MiniLM2-L6-H768",
      layers: 3,
      learningRate: 1e-4,
    }),
  ];
}

export const PAPER_SMALL: Presets = {
  identity: { members: members({}), recipe: PAPER.identity.recipe },
  dimensions: {
    members: members({
      dialogue: { ...SMALL.dialogue, instruction: ACTIONABILITY_INSTRUCTION },
      epochs: 3,
      classWeights: "balanced",
    }),
    recipe: PAPER.dimensions.recipe,
  },
};
