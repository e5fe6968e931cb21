import { type Tensor, tanh } from "@chalkmark/onnx-grad";
import type { ModelConfig } from "../config.ts";
import { firstTokens } from "../layers/batch.ts";
import type { Architecture, HeadOutput, Stage } from "./architecture.ts";
import { bert, classify } from "./bert.ts";

/** RoBERTa (Liu et al., 2019): BERT with another head, and positions that start after the padding id. */
export function roberta(config: ModelConfig): Architecture {
  return { ...bert(config), head: robertaHead };
}

export function robertaHead(
  x: Tensor,
  { scope, batch }: Stage,
  labels: number,
  activate: (x: Tensor) => Tensor = tanh,
): HeadOutput {
  const { width } = scope.config;
  const dense = scope.linear("classifier.dense", [width, width]);
  const features = activate(dense(scope.dropout(firstTokens(x, batch))));
  return classify(features, scope, "classifier.out_proj", labels);
}
