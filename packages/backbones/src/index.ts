export type { DenseMatrix, JobOptions, Progress } from "@chalkmark/internal";
export type { HeadOutput } from "./architectures/architecture.ts";
export { type Backbone, openBackbone, type PretrainedModel } from "./backbone.ts";
export type { BuiltBackbone } from "./build.ts";
export type { BuildOptions, DropoutRates, LoraOptions, Projection } from "./build-options.ts";
export type { ArchitectureName, BackboneConfig } from "./config.ts";
export {
  type DecodedText,
  type Decoder,
  type DecoderOptions,
  fetchDecoder,
  hasDecoder,
  openDecoder,
  type Prefix,
  type ReadOptions,
} from "./decoder.ts";
export { type Encoder, type EncoderOptions, hiddenStates, openEncoder } from "./encoder.ts";
export { BackboneError, type BackboneErrorCode } from "./errors.ts";
export type { Estimate, Workload } from "./estimate.ts";
export type { TokenSequence } from "./feeds.ts";
export { type FetchedModel, fetchModel } from "./hub/fetch-model.ts";
export type { HubOptions } from "./hub/settings.ts";
export { type OnnxEncoderOptions, openOnnxEncoder } from "./onnx-encoder.ts";
