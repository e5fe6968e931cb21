import type { Tensor } from "@chalkmark/onnx-grad";
import type { Batch } from "../layers/batch.ts";
import type { Scope } from "../layers/scope.ts";

/** What a pretrained classification head computes. */
export interface HeadOutput {
  /** [batch, width]: what its last linear layer reads. */
  features: Tensor;
  /** [batch, labels]. */
  logits: Tensor;
}

/** What a part of a model is built with. */
export interface Stage {
  /** The part's own weights. */
  scope: Scope;
  /** The weights that all layers use, which train only with the embeddings. */
  shared: Scope;
  batch: Batch;
}

/** A transformer, from the bottom up. Hidden states are packed: [tokens, width]. */
export interface Architecture {
  /** The weights of layer `n` are under `<layerPrefix>.<n>`. */
  layerPrefix: string;
  embed(stage: Stage): Tensor;
  layer(x: Tensor, stage: Stage, index: number): Tensor;
  /** What follows the last layer. */
  finish?(x: Tensor, stage: Stage): Tensor;
  head(x: Tensor, stage: Stage, labels: number): HeadOutput;
  /** How many keys a query is scored against, where that is not the length. */
  keysPerQuery?(length: number): number;
}
