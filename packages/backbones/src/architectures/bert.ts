import { add, gather, packHeads, type Tensor, tanh, unpackHeads } from "@chalkmark/onnx-grad";
import { z } from "zod";
import type { ModelConfig } from "../config.ts";
import { attend, type Heads, paddingBias } from "../layers/attention.ts";
import { type Batch, firstTokens, packedInput } from "../layers/batch.ts";
import { embedTokens } from "../layers/embeddings.ts";
import type { Scope } from "../layers/scope.ts";
import type { Architecture, HeadOutput, Stage } from "./architecture.ts";

/** What an encoder calls the parts of its attention. */
export type AttentionNames = Readonly<
  Record<"query" | "key" | "value" | "output" | "norm", string>
>;

const BERT_NAMES: AttentionNames = {
  query: "attention.self.query",
  key: "attention.self.key",
  value: "attention.self.value",
  output: "attention.output.dense",
  norm: "attention.output.LayerNorm",
};

/** BERT (Devlin et al., 2019). The other encoders are told by how they differ from it. */
export function bert(config: ModelConfig): Architecture {
  config.read({ position_embedding_type: z.literal("absolute").optional() });
  return {
    layerPrefix: "encoder.layer",
    embed: (stage: Stage): Tensor =>
      stage.scope.dropout(stage.scope.layerNorm("embeddings.LayerNorm", sumEmbeddings(stage))),
    layer: (x: Tensor, { scope, batch }: Stage): Tensor =>
      afterAttention(x, selfAttention(scope, project(x, scope), batch), scope),
    head(x: Tensor, { scope, batch }: Stage, labels: number): HeadOutput {
      const pool = scope.linear("pooler.dense", [config.width, config.width]);
      return classify(tanh(pool(firstTokens(x, batch))), scope, "classifier", labels);
    },
  };
}

/** Token + position + segment. */
export function sumEmbeddings({ scope, batch }: Stage): Tensor {
  const { width, maxTokens, firstPosition, tokenTypes } = scope.config;
  const table = (name: string, rows: number): Tensor =>
    scope.weight(`embeddings.${name}_embeddings.weight`, [rows, width]);
  const x = add(
    embedTokens(scope, "embeddings.word_embeddings", batch),
    gather(table("position", firstPosition + maxTokens), add(batch.positions, firstPosition)),
  );
  if (tokenTypes === 0) return x;
  const segments = table("token_type", tokenTypes);
  return add(x, tokenTypes > 1 ? gather(segments, packedInput(batch, "token_type_ids")) : segments);
}

/** Queries, keys and values, each [tokens, width]. */
export function project(x: Tensor, scope: Scope, names: AttentionNames = BERT_NAMES): Heads {
  const { width } = scope.config;
  const [queries, keys, values] = (["query", "key", "value"] as const).map((role) =>
    scope.linear(names[role], [width, width], { role })(x),
  );
  return { queries, keys, values };
}

/** Every token attends to every other of its text. [tokens, width] in and out. */
export function selfAttention(
  scope: Scope,
  packed: Heads,
  batch: Batch,
  bias: Tensor = paddingBias(batch),
): Tensor {
  const [queries, keys, values] = [packed.queries, packed.keys, packed.values].map((x) =>
    unpackHeads(x, batch.packing, scope.config.heads, { zeros: false }),
  ); // [batch, heads, length, headWidth]
  return packHeads(attend(scope, { queries, keys, values }, bias), batch.packing);
}

/** The rest of a layer: output projection, add and norm, feed-forward, add and norm. */
export function afterAttention(
  x: Tensor,
  context: Tensor,
  scope: Scope,
  names: AttentionNames = BERT_NAMES,
): Tensor {
  const { width, innerWidth } = scope.config;
  const output = scope.linear(names.output, [width, width], { role: "output" });
  const up = scope.linear("intermediate.dense", [innerWidth, width], { role: "up" });
  const down = scope.linear("output.dense", [width, innerWidth], { role: "down" });
  const y = scope.layerNorm(names.norm, add(x, scope.dropout(output(context))));
  return scope.layerNorm("output.LayerNorm", add(y, scope.dropout(down(scope.activate(up(y))))));
}

/** The last step of an encoder's classification head. */
export function classify(features: Tensor, scope: Scope, name: string, labels: number): HeadOutput {
  const output = scope.linear(name, [labels, scope.config.width]);
  return { features, logits: output(scope.dropout(features)) };
}
