import {
  add,
  clamp,
  gather,
  gatherElements,
  matmul,
  packHeads,
  reshape,
  sub,
  type Tensor,
  transpose,
  unpackHeads,
} from "@chalkmark/onnx-grad";
import { z } from "zod";
import { type ModelConfig, SIZE } from "../config.ts";
import { attend, paddingBias } from "../layers/attention.ts";
import { distances, firstTokens } from "../layers/batch.ts";
import { embedTokens } from "../layers/embeddings.ts";
import { between } from "../layers/indices.ts";
import type { Architecture, HeadOutput, Stage } from "./architecture.ts";
import { afterAttention, classify } from "./bert.ts";

/** Distances up to `farthest` share out `buckets` rows in each direction. */
interface Reach {
  buckets: number;
  farthest: number;
}

/** DeBERTa-v3 (He et al., 2021): no absolute positions, and attention between content and position. */
export function deberta(config: ModelConfig): Architecture {
  const reach = readReach(config);
  return {
    layerPrefix: "encoder.layer",
    embed({ scope, batch }: Stage): Tensor {
      const words = embedTokens(scope, "embeddings.word_embeddings", batch);
      return scope.dropout(scope.layerNorm("embeddings.LayerNorm", words));
    },
    layer: (x: Tensor, stage: Stage): Tensor =>
      afterAttention(x, disentangledAttention(x, stage, reach), stage.scope),
    head(x: Tensor, { scope, batch }: Stage, labels: number): HeadOutput {
      const pool = scope.linear("pooler.dense", [config.width, config.width]);
      return classify(scope.activate(pool(firstTokens(x, batch))), scope, "classifier", labels);
    },
    keysPerQuery: (length: number): number => length + Math.min(2 * length, 2 * reach.buckets),
  };
}

/** The paper's equation 4: content to content, content to position, and position to content. */
function disentangledAttention(x: Tensor, stage: Stage, reach: Reach): Tensor {
  const { scope, batch } = stage;
  const { width, heads, headWidth } = scope.config;
  const [query, key, value] = (["query", "key", "value"] as const).map((role) =>
    scope.linear(`attention.self.${role}_proj`, [width, width], { role }),
  );
  const [queries, keys, values] = [query, key, value].map((layer) =>
    unpackHeads(layer(x), batch.packing, heads, { zeros: false }),
  ); // [batch, heads, length, headWidth]

  const { embeddings, rowOfPair } = relativePositions(stage, reach);
  const positions = scope.dropout(embeddings);
  const [positionQueries, positionKeys] = [query, key].map((layer) =>
    transpose(reshape(layer(positions), ["offsets", heads, headWidth]), [1, 0, 2]),
  ); // [heads, offsets, headWidth]

  const scaled = { transposeB: true, scale: 1 / Math.sqrt(3 * headWidth) };
  const toPosition = gatherElements(matmul(queries, positionKeys, scaled), rowOfPair, -1);
  const toContent = gatherElements(matmul(positionQueries, keys, scaled), rowOfPair, -2);
  const bias = add(add(toPosition, toContent), paddingBias(batch)); // [batch, heads, length, length]
  return packHeads(attend(scope, { queries, keys, values }, bias, scaled.scale), batch.packing);
}

/**
 * The embeddings [offsets, width] of just the distances that the batch's length allows, and the
 * row among them of each query and key, [length, length].
 */
function relativePositions(
  { shared, batch }: Stage,
  reach: Reach,
): { embeddings: Tensor; rowOfPair: Tensor } {
  const { graph } = batch.length;
  const { buckets, farthest } = reach;
  const rows = graph.shared("row of distance", () =>
    graph.constant(
      Int32Array.from({ length: 2 * farthest + 1 }, (_, at) => debertaRow(at - farthest, reach)),
    ),
  );
  const rowOf = (distance: Tensor): Tensor =>
    gather(rows, add(clamp(distance, { min: -farthest, max: farthest }), farthest));
  const first = graph.shared("first row", () => rowOf(sub(1, batch.length)));
  return {
    embeddings: graph.shared("relative embeddings", () => {
      const table = shared.weight("encoder.rel_embeddings.weight", [
        2 * buckets,
        shared.config.width,
      ]);
      const needed = between(first, add(rowOf(sub(batch.length, 1)), 1), "offsets");
      return shared.layerNorm("encoder.LayerNorm", gather(table, needed));
    }),
    rowOfPair: graph.shared("row of pair", () => sub(rowOf(distances(batch)), first)),
  };
}

/** The table's row for query minus key position: exact when near, and logarithmic beyond. */
export function debertaRow(distance: number, { buckets, farthest }: Reach): number {
  const exact = Math.floor(buckets / 2);
  const size = Math.abs(distance);
  const steps = (Math.log(size / exact) / Math.log((farthest - 1) / exact)) * (exact - 1);
  const bucket = size <= exact ? size : exact + Math.ceil(steps);
  return Math.min(Math.max(buckets + Math.sign(distance) * bucket, 0), 2 * buckets - 1);
}

/** Refuses the settings of DeBERTa-v2 that version 3 does not use, rather than ignore them. */
function readReach({ read, width, activation }: ModelConfig): Reach {
  const terms = z.union([z.array(z.string()), z.string().transform((text) => text.split("|"))]);
  const raw = read({
    relative_attention: z.literal(true),
    share_att_key: z.literal(true),
    position_biased_input: z.literal(false),
    norm_rel_ebd: z.literal("layer_norm"),
    pos_att_type: terms.refine(
      (list) => String(list.toSorted()) === "c2p,p2c",
      "Expected c2p and p2c",
    ),
    conv_kernel_size: z.literal(0).optional(),
    type_vocab_size: z.literal(0).optional(),
    embedding_size: z.literal(width).optional(),
    pooler_hidden_act: z.literal(activation).optional(),
    position_buckets: SIZE.min(4),
    max_relative_positions: z
      .int()
      .max(2 ** 20)
      .default(-1),
    max_position_embeddings: SIZE.max(2 ** 20),
  });
  const { max_relative_positions: relative, max_position_embeddings: absolute } = raw;
  return { buckets: raw.position_buckets, farthest: relative > 0 ? relative : absolute };
}
