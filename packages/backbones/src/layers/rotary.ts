import {
  add,
  cast,
  concat,
  mul,
  operator,
  reshape,
  slice,
  type Tensor,
} from "@chalkmark/onnx-grad";
import { z } from "zod";
import type { ModelConfig } from "../config.ts";
import type { Batch } from "./batch.ts";

/** How fast each pair of a head's coordinates turns, in radians for each position. */
export function rotaryFrequencies({ read, headWidth }: ModelConfig): number[] {
  const positive = z.number().positive();
  const kind = z.enum(["default", "linear", "llama3"]).optional();
  const rope = z.object({
    rope_type: kind,
    type: kind,
    rope_theta: positive.optional(),
    factor: positive.default(1),
    low_freq_factor: positive.default(1),
    high_freq_factor: positive.default(4),
    original_max_position_embeddings: positive.default(8192),
  });
  // Version 5 of `transformers` moved `rope_theta` and `rope_scaling` into `rope_parameters`.
  const raw = read({
    rope_theta: positive.default(10_000),
    rope_scaling: rope.nullish(),
    rope_parameters: rope.nullish(),
  });
  const settings = raw.rope_parameters ?? raw.rope_scaling ?? rope.parse({});
  const { factor, low_freq_factor: low, high_freq_factor: high } = settings;
  return Array.from({ length: headWidth / 2 }, (_, pair) => {
    const frequency = (settings.rope_theta ?? raw.rope_theta) ** ((-2 * pair) / headWidth);
    const type = settings.rope_type ?? settings.type;
    if (type !== "llama3") return type === "linear" ? frequency / factor : frequency;
    // Llama 3 slows the slow pairs, keeps the fast ones, and blends those between.
    const turns = (settings.original_max_position_embeddings * frequency) / (2 * Math.PI);
    const kept = Math.min(1, Math.max(0, (turns - low) / (high - low)));
    return frequency * (kept + (1 - kept) / factor);
  });
}

/** Rotary position embedding (Su et al., 2021) of packed heads [tokens, heads × headWidth]. */
export function rotate(x: Tensor, { positions }: Batch, frequencies: readonly number[]): Tensor {
  const { graph } = x;
  const half = frequencies.length;
  const angles = graph.shared("rotary angles", () => {
    const signed = graph.constant([...frequencies.map((frequency) => -frequency), ...frequencies]);
    return mul(reshape(cast(positions, "float32"), ["tokens", 1, 1]), signed); // [tokens, 1, headWidth]
  });
  const [cos, sin] = ["Cos", "Sin"].map((op) =>
    graph.shared(`rotary ${op}`, () => operator(op, [angles])),
  );
  const heads = reshape(x, ["tokens", -1, 2 * half]);
  const swapped = concat([slice(heads, 2, half), slice(heads, 2, 0, half)], 2);
  return reshape(add(mul(heads, cos), mul(swapped, sin)), x.shape);
}
