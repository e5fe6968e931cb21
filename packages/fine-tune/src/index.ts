export type { DenseMatrix, JobOptions, Progress } from "@chalkmark/internal";
export { chooseDevice, type Device, type DeviceChoice } from "@chalkmark/onnx-grad";
export type { ResponseTexts, TextInput } from "@chalkmark/tokenize-augment";
export {
  type Classifier,
  loadClassifier,
  type OpenOptions,
  openClassifier,
  type Prediction,
  type SizeOptions,
} from "./classifier.ts";
export { type Embedder, type EmbeddingSettings, openEmbedder } from "./embedder.ts";
export { FineTuneError, type FineTuneErrorCode } from "./errors.ts";
export { estimateFineTune, type TrainingEstimate } from "./estimate.ts";
export { fineTune } from "./fine-tune.ts";
export { createLayerCache, type LayerCache } from "./frozen-layers.ts";
export type { Head, HeadLabels, Labels, RowLabel } from "./heads.ts";
export type { HoldOutOptions } from "./hold-out.ts";
export type { Sequence, Text } from "./passages.ts";
export type { FineTuneOptions, KeepOptions } from "./plan.ts";
export type { RunOptions } from "./reader.ts";
export type { DialogueSettings, FineTuneSettings } from "./settings.ts";
export type { ClassifierState, EpochRecord } from "./state.ts";
export type { StoredWeight } from "./stored-weights.ts";
