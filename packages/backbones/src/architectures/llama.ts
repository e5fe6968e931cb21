import {
  add,
  greater,
  mul,
  packHeads,
  reshape,
  type Tensor,
  unpackHeads,
} from "@chalkmark/onnx-grad";
import { z } from "zod";
import type { Projection } from "../build-options.ts";
import { type ModelConfig, SIZE } from "../config.ts";
import { attend, biasOf, type Heads } from "../layers/attention.ts";
import { type Batch, distances, lastTokens } from "../layers/batch.ts";
import { attendInWindow, LARGEST_BLOCK } from "../layers/blocks.ts";
import { embedTokens } from "../layers/embeddings.ts";
import { indicator } from "../layers/indices.ts";
import { rotaryFrequencies, rotate, turnsOf } from "../layers/rotary.ts";
import type { Scope } from "../layers/scope.ts";
import type { Architecture, HeadOutput, Stage } from "./architecture.ts";

/** How the decoders differ. */
interface Variant {
  /** The projections that have a bias. */
  biased: readonly Projection[];
  /** How many tokens a token sees, itself included. Default: all up to it. */
  window?: number;
}

const NAMES: Readonly<Record<Projection, string>> = {
  query: "self_attn.q_proj",
  key: "self_attn.k_proj",
  value: "self_attn.v_proj",
  output: "self_attn.o_proj",
  gate: "mlp.gate_proj",
  up: "mlp.up_proj",
  down: "mlp.down_proj",
};

/** Llama (Touvron et al., 2023). */
export function llama(config: ModelConfig): Architecture {
  const flag = z.boolean().default(false);
  const raw = config.read({ attention_bias: flag, mlp_bias: flag });
  const biased: Projection[] = raw.attention_bias ? ["query", "key", "value", "output"] : [];
  if (raw.mlp_bias) biased.push("gate", "up", "down");
  return decoder(config, { biased });
}

/** Qwen2 and Qwen2.5: Llama with biases on queries, keys and values. */
export function qwen2(config: ModelConfig): Architecture {
  config.read({ use_sliding_window: z.literal(false).optional() });
  return decoder(config, { biased: ["query", "key", "value"] });
}

/** Mistral and Zephyr: Llama with a sliding window. */
export function mistral(config: ModelConfig): Architecture {
  const { sliding_window } = config.read({ sliding_window: SIZE.nullable().default(4096) });
  return decoder(config, { biased: [], window: sliding_window ?? undefined });
}

function decoder(config: ModelConfig, { biased, window }: Variant): Architecture {
  const { width, innerWidth, heads, keyHeads, headWidth } = config;
  const frequencies = rotaryFrequencies(config);
  const project = (role: Projection, x: Tensor, outputs: number, { scope }: Stage): Tensor =>
    scope.linear(NAMES[role], [outputs, Number(x.shape[1])], { role, bias: biased.includes(role) })(
      x,
    );

  function attention(x: Tensor, stage: Stage): Tensor {
    const { scope, batch } = stage;
    const turns = turnsOf(batch, frequencies, config.maxTokens);
    const packed = {
      queries: rotate(project("query", x, heads * headWidth, stage), turns),
      keys: rotate(project("key", x, keyHeads * headWidth, stage), turns),
      values: project("value", x, keyHeads * headWidth, stage),
    };
    const context = window
      ? attendInWindow(scope, packed, batch, window)
      : attendToEarlier(scope, packed, batch);
    return project("output", context, width, stage);
  }

  function feedForward(x: Tensor, stage: Stage): Tensor {
    const gate = stage.scope.activate(project("gate", x, innerWidth, stage));
    return project("down", mul(gate, project("up", x, innerWidth, stage)), width, stage);
  }

  return {
    layerPrefix: "layers",
    embed: ({ scope, batch }: Stage): Tensor => embedTokens(scope, "embed_tokens", batch),
    layer(x: Tensor, stage: Stage): Tensor {
      const y = add(x, attention(stage.scope.rmsNorm("input_layernorm", x), stage));
      return add(y, feedForward(stage.scope.rmsNorm("post_attention_layernorm", y), stage));
    },
    finish: (x: Tensor, { scope }: Stage): Tensor => scope.rmsNorm("norm", x),
    keysPerQuery: (length: number): number =>
      window ? Math.min(length, window) + LARGEST_BLOCK : length,
    head(x: Tensor, { scope, batch }: Stage, labels: number): HeadOutput {
      const features = lastTokens(x, batch);
      return {
        features,
        logits: scope.linear("score", [labels, width], { bias: false })(features),
      };
    },
  };
}

/** Grouped-query attention: the query heads of a group share one head of keys and values. */
function attendToEarlier(scope: Scope, packed: Heads, batch: Batch): Tensor {
  const { heads, keyHeads, headWidth } = scope.config;
  const split = (x: Tensor, count: number): Tensor =>
    reshape(unpackHeads(x, batch.packing, count), [
      "batch",
      keyHeads,
      count / keyHeads,
      "length",
      headWidth,
    ]);
  const groups = {
    queries: split(packed.queries, heads),
    keys: split(packed.keys, keyHeads),
    values: split(packed.values, keyHeads),
  };
  const bias = batch.length.graph.shared("causal bias", () => {
    const before = indicator(greater(distances(batch), -1)); // [length, length]
    return biasOf(mul(reshape(batch.visible, ["batch", 1, 1, 1, "length"]), before));
  });
  const context = reshape(attend(scope, groups, bias), ["batch", heads, "length", headWidth]);
  return packHeads(context, batch.packing);
}
