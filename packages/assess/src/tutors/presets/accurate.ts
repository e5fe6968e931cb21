import type { MemberSpec } from "../../engine/member.ts";
import type { FrozenSettings } from "../../node/transformers/frozen.ts";
import { FAST } from "./fast.ts";
import { fineTuned, type Presets, type TunedSettings } from "./preset.ts";

/** Each transformer reads the response alone: at this size, the history does not help. */
const MINILM: TunedSettings = {
  model: "sentence-transformers/all-MiniLM-L6-v2",
  maxTokens: 96,
  frozenLayers: 2,
  epochs: 3,
  learningRate: 2e-4,
  classWeights: "balanced",
  earlyStopping: false,
};

function frozenDeberta(c: number): MemberSpec<FrozenSettings> {
  const model = "cross-encoder/nli-deberta-v3-small";
  return {
    name: "frozen nli-deberta",
    kind: "frozen",
    settings: { model, layers: [5], maxTokens: 96, classWeights: "balanced", c },
  };
}

export const ACCURATE: Presets = {
  identity: {
    members: [...FAST.identity.members, frozenDeberta(0.04), fineTuned("bert", MINILM)],
    recipe: FAST.identity.recipe,
  },
  dimensions: {
    members: [...FAST.dimensions.members, frozenDeberta(0.0007), fineTuned("bert", MINILM)],
    recipe: FAST.dimensions.recipe,
  },
};
