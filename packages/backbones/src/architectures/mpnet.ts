import { add, clamp, gather, type Tensor, transpose } from "@chalkmark/onnx-grad";
import type { ModelConfig } from "../config.ts";
import { paddingBias } from "../layers/attention.ts";
import { distances } from "../layers/batch.ts";
import type { Architecture, Stage } from "./architecture.ts";
import { type AttentionNames, afterAttention, project, selfAttention } from "./bert.ts";
import { roberta } from "./roberta.ts";

const BUCKETS = 32;
const FARTHEST = 128;

const NAMES: AttentionNames = {
  query: "attention.attn.q",
  key: "attention.attn.k",
  value: "attention.attn.v",
  output: "attention.attn.o",
  norm: "attention.LayerNorm",
};

/** MPNet (Song et al., 2020): RoBERTa with a learnt bias for each head and relative position. */
export function mpnet(config: ModelConfig): Architecture {
  return {
    ...roberta(config),
    layer(x: Tensor, stage: Stage): Tensor {
      const { scope, batch } = stage;
      const bias = x.graph.shared("relative bias", () =>
        add(relativeBias(stage), paddingBias(batch)),
      );
      return afterAttention(
        x,
        selfAttention(scope, project(x, scope, NAMES), batch, bias),
        scope,
        NAMES,
      );
    },
  };
}

/** [heads, length, length], the same in every layer. */
function relativeBias({ shared, batch }: Stage): Tensor {
  const table = shared.weight("encoder.relative_attention_bias.weight", [
    BUCKETS,
    shared.config.heads,
  ]);
  const buckets = Int32Array.from({ length: 2 * FARTHEST + 1 }, (_, at) =>
    mpnetBucket(at - FARTHEST),
  );
  const offsets = add(clamp(distances(batch), { min: -FARTHEST, max: FARTHEST }), FARTHEST);
  return gather(transpose(table), gather(table.graph.constant(buckets), offsets), 1);
}

/** T5's buckets of query minus key position: half for each direction, exact and then logarithmic. */
export function mpnetBucket(distance: number): number {
  const [half, exact] = [BUCKETS / 2, BUCKETS / 4];
  const size = Math.abs(distance);
  const far = exact + Math.floor((Math.log2(size / exact) / Math.log2(FARTHEST / exact)) * exact);
  return (distance < 0 ? half : 0) + (size < exact ? size : Math.min(far, half - 1));
}
