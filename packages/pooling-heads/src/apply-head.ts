import { PoolingError } from "./errors.ts";
import { DEFAULT_NAME } from "./heads.ts";

/** Parameters by name, as a trainer's `weights()` gives them. A weight is [outputs, inputs], row by row. */
export type HeadWeights = ReadonlyMap<string, ArrayLike<number>>;

/**
 * The logits of a trained head of either kind for pooled features [batch][width], with no runtime.
 *
 * @example
 * applyHead([[1, 2]], new Map([["head.weight", [1, 0, 1, 1]], ["head.bias", [0, 1]]])); // [[1, 4]]
 */
export function applyHead(
  features: readonly ArrayLike<number>[],
  weights: HeadWeights,
  { name = DEFAULT_NAME }: { name?: string } = {},
): number[][] {
  if (!weights.has(`${name}.hidden.weight`)) return applyLayer(features, weights, name);
  const hidden = applyLayer(features, weights, `${name}.hidden`).map((row) =>
    row.map((value) => Math.max(value, 0)),
  );
  return applyLayer(hidden, weights, `${name}.output`);
}

function applyLayer(
  rows: readonly ArrayLike<number>[],
  weights: HeadWeights,
  name: string,
): number[][] {
  const [weight, bias] = [`${name}.weight`, `${name}.bias`].map((key) => {
    const values = weights.get(key);
    if (values) return values;
    throw new PoolingError(
      "missing-weight",
      `The weights hold no "${key}". Is the head's name right?`,
    );
  });
  const width = weight.length / bias.length;
  return rows.map((x, row) => {
    if (x.length !== width)
      throw new PoolingError(
        "bad-shape",
        `Row ${row} has ${x.length} features, but "${name}" takes ${width}.`,
        row,
      );
    return Array.from(bias, (start, output) => {
      let total = start;
      for (let input = 0; input < width; input++)
        total += weight[output * width + input] * x[input];
      return total;
    });
  });
}
