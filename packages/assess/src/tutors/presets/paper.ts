import type { StackMethod } from "@chalkmark/ensemble-optimize";
import { fineTuned, type Presets, type TunedSettings } from "./preset.ts";

// Tiwari and Rastogi (2025), section 4.4, completed from the authors' notebooks.

type Track = "identity" | "actionability";
type Recipe = Omit<TunedSettings, "model">;

const SHARED: Recipe = { epochs: 25, earlyStopping: { patience: 3 }, weightDecay: 0.003 };

function encoder(track: Track, model: string, changes: Recipe = {}): TunedSettings {
  const identity = track === "identity";
  return {
    ...SHARED,
    model,
    template: { style: "encoder", track, context: true, instruction: !identity, mask: "pooling" },
    maxTokens: 512,
    pooling: "gem",
    head: "multi-sample",
    dropout: identity ? 0.4 : 0.2,
    layerDropout: { hidden: 0.007, attention: 0.008 },
    embeddings: "all",
    learningRate: 2e-5,
    headLearningRate: 2e-5,
    schedule: "one-cycle",
    clip: 20,
    batchSize: 8,
    accumulate: 4,
    ...changes,
  };
}

const DECODER: Recipe = {
  ...SHARED,
  maxTokens: 512,
  pooling: "last",
  head: "two-layer",
  learningRate: 1e-4,
  headLearningRate: 1e-4,
  schedule: "cosine",
  clip: 0.5,
  batchSize: 4,
  accumulate: 4,
};

function qwen(track: Track, rank: number): TunedSettings {
  const identity = track === "identity";
  const targets = ["query", "key", "value", "up", "down", "gate"] as const;
  return {
    ...DECODER,
    model: "Qwen/Qwen2.5-0.5B",
    maxTokens: 4096,
    template: { style: "qwen", track, context: identity, instruction: !identity },
    lora: { rank, alpha: 2 * rank, dropout: 0.1, targets },
  };
}

const ZEPHYR: TunedSettings = {
  ...DECODER,
  model: "HuggingFaceH4/zephyr-7b-alpha",
  template: { style: "zephyr", track: "identity", context: false, instruction: false },
  lora: { rank: 16, alpha: 32, dropout: 0.1, targets: ["query", "value"] },
  fourBit: "nf4",
  batchSize: 1,
  accumulate: 16,
};

const LONG: Recipe = { maxTokens: 2048, globalToken: false, batchSize: 2, accumulate: 16 };

const META_MODELS: StackMethod[] = [
  { method: "stack", learner: "leaf-wise" },
  { method: "stack", learner: "depth-wise" },
  { method: "stack", learner: "symmetric" },
];

export const PAPER: Presets = {
  identity: {
    members: [
      fineTuned("deberta", encoder("identity", "microsoft/deberta-v3-base")),
      fineTuned("deberta", encoder("identity", "microsoft/deberta-v3-large")),
      fineTuned("longformer", encoder("identity", "allenai/longformer-base-4096", LONG)),
      fineTuned("bigbird", encoder("identity", "google/bigbird-roberta-large")),
      fineTuned("qwen2", qwen("identity", 64)),
      fineTuned("mistral", ZEPHYR),
    ],
    recipe: { combiner: { method: "vote", voters: META_MODELS }, pseudolabels: true },
  },
  dimensions: {
    members: [
      fineTuned("deberta", encoder("actionability", "microsoft/deberta-v3-small")),
      fineTuned("deberta", encoder("actionability", "microsoft/deberta-v3-base")),
      fineTuned("deberta", encoder("actionability", "microsoft/deberta-v3-large")),
      fineTuned("qwen2", qwen("actionability", 256)),
    ],
    recipe: { combiner: { method: "macro-f1", weights: "member-class" }, thresholds: true },
  },
};
