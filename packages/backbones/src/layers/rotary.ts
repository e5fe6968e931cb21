import { range } from "@chalkmark/internal";
import {
  add,
  concat,
  div,
  gather,
  mul,
  reshape,
  slice,
  sub,
  type Tensor,
} from "@chalkmark/onnx-grad";
import { z } from "zod";
import type { ModelConfig } from "../config.ts";
import type { Batch } from "./batch.ts";
import { remainder } from "./indices.ts";

/** Each is [tokens, 1, headWidth]. The sines of the first half are negated. */
interface Turns {
  cos: Tensor;
  sin: Tensor;
}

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
export function rotate(x: Tensor, { cos, sin }: Turns): Tensor {
  const half = Number(cos.shape[2]) / 2;
  const heads = reshape(x, ["tokens", -1, 2 * half]);
  const swapped = concat([slice(heads, 2, half), slice(heads, 2, 0, half)], 2);
  return reshape(add(mul(heads, cos), mul(swapped, sin)), x.shape);
}

/**
 * How far each token turns. A GPU's sines are too rough, and a table of every position too large,
 * so this looks up a coarse and a fine part of the position, and adds the two angles.
 */
export function turnsOf(
  { positions }: Batch,
  frequencies: readonly number[],
  maxTokens: number,
): Turns {
  const { graph } = positions;
  const rows = Math.ceil(Math.sqrt(maxTokens));
  const signed = [...frequencies.map((frequency) => -frequency), ...frequencies];
  const lookUp = (step: number, indices: Tensor): Tensor[] =>
    [Math.cos, Math.sin].map((wave) => {
      const table = range(rows).flatMap((row) =>
        signed.map((frequency) => wave(row * step * frequency)),
      );
      return gather(graph.constant(table, [rows, 1, signed.length]), indices);
    });
  const once = (name: keyof Turns, combine: (parts: Tensor[]) => Tensor): Tensor =>
    graph.shared(`rotary ${name}`, () =>
      combine([...lookUp(rows, div(positions, rows)), ...lookUp(1, remainder(positions, rows))]),
    );
  return {
    cos: once("cos", ([cosA, sinA, cosB, sinB]) => sub(mul(cosA, cosB), mul(sinA, sinB))),
    sin: once("sin", ([cosA, sinA, cosB, sinB]) => add(mul(sinA, cosB), mul(cosA, sinB))),
  };
}
