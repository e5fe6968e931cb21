import { range } from "@chalkmark/internal";
import { add, mul, type Tensor } from "@chalkmark/onnx-grad";
import { z } from "zod";
import type { Projection } from "../build-options.ts";
import { type ModelConfig, SIZE } from "../config.ts";
import { lastTokens } from "../layers/batch.ts";
import { attendInWindow, LARGEST_BLOCK } from "../layers/blocks.ts";
import { attendCausally } from "../layers/causal.ts";
import { embedTokens } from "../layers/embeddings.ts";
import { rotaryFrequencies, rotate, turnsOf } from "../layers/rotary.ts";
import type { Architecture, HeadOutput, Stage } from "./architecture.ts";

/** How the decoders differ. */
interface Variant {
  /** The projections that have a bias. */
  biased: readonly Projection[];
  /** How many tokens a token sees, itself included. Default: all up to it. */
  window?: number;
  /** For each layer, whether it has rotary embeddings. Default: all do. */
  rotary?: readonly boolean[];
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
  return decoder(config, { biased: llamaBiases(config) });
}

/** SmolLM3: Llama with no position embedding (NoPE) in every fourth layer. */
export function smollm3(config: ModelConfig): Architecture {
  const { no_rope_layers, no_rope_layer_interval } = config.read({
    no_rope_layers: z.array(z.int()).min(config.layers).nullish(),
    no_rope_layer_interval: SIZE.default(4),
    use_sliding_window: z.literal(false).optional(),
  });
  // Despite its name, `no_rope_layers` holds 1 for a layer that has rotary embeddings.
  const rotary = range(config.layers).map((index) =>
    Boolean(no_rope_layers?.[index] ?? (index + 1) % no_rope_layer_interval),
  );
  return decoder(config, { biased: llamaBiases(config), rotary });
}

function llamaBiases(config: ModelConfig): Projection[] {
  const flag = z.boolean().default(false);
  const raw = config.read({ attention_bias: flag, mlp_bias: flag });
  const biased: Projection[] = raw.attention_bias ? ["query", "key", "value", "output"] : [];
  if (raw.mlp_bias) biased.push("gate", "up", "down");
  return biased;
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

function decoder(config: ModelConfig, { biased, window, rotary }: Variant): Architecture {
  const { width, innerWidth, heads, keyHeads, headWidth } = config;
  const frequencies = rotaryFrequencies(config);
  const project = (role: Projection, x: Tensor, outputs: number, { scope }: Stage): Tensor =>
    scope.linear(NAMES[role], [outputs, Number(x.shape[1])], { role, bias: biased.includes(role) })(
      x,
    );

  function attention(x: Tensor, stage: Stage, index: number): Tensor {
    const { scope, batch } = stage;
    const turns = turnsOf(batch, frequencies, config.maxTokens);
    const place = (y: Tensor): Tensor => (rotary?.[index] === false ? y : rotate(y, turns));
    const packed = {
      queries: place(project("query", x, heads * headWidth, stage)),
      keys: place(project("key", x, keyHeads * headWidth, stage)),
      values: project("value", x, keyHeads * headWidth, stage),
    };
    const context =
      window && !batch.prefix
        ? attendInWindow(scope, packed, batch, window)
        : attendCausally(scope, packed, batch, { layer: index, window });
    return project("output", context, width, stage);
  }

  function feedForward(x: Tensor, stage: Stage): Tensor {
    const gate = stage.scope.activate(project("gate", x, innerWidth, stage));
    return project("down", mul(gate, project("up", x, innerWidth, stage)), width, stage);
  }

  return {
    layerPrefix: "layers",
    embed: ({ scope, batch }: Stage): Tensor => embedTokens(scope, "embed_tokens", batch),
    layer(x: Tensor, stage: Stage, index: number): Tensor {
      const y = add(x, attention(stage.scope.rmsNorm("input_layernorm", x), stage, index));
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
