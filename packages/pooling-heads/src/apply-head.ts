import { mean } from "@chalkmark/internal";
import { checkOptions, PoolingError } from "./errors.ts";
import { DEFAULT_NAME, NORM_EPSILON } from "./heads.ts";

/** Parameters by name, as a trainer's `weights()` gives them. A weight is [outputs, inputs], row by row. */
export type HeadWeights = ReadonlyMap<string, ArrayLike<number>>;

type Rows = readonly ArrayLike<number>[];

/**
 * The logits of a trained head of either kind for pooled features [batch][width], with no runtime.
 *
 * @example
 * applyHead([[1, 2]], new Map([["head.weight", [1, 0, 1, 1]], ["head.bias", [0, 1]]])); // [[1, 4]]
 */
export function applyHead(
  features: readonly ArrayLike<number>[],
  weights: HeadWeights,
  options: { name?: string } = {},
): number[][] {
  checkOptions("applyHead", options, "name");
  const { name = DEFAULT_NAME } = options;
  const has = (layer: string): boolean => weights.has(`${name}.${layer}.weight`);
  const rows = has("norm") ? applyNorm(features, weights, `${name}.norm`) : features;
  if (!has("hidden")) return applyLayer(rows, weights, name);
  const hidden = applyLayer(rows, weights, `${name}.hidden`).map((row) =>
    row.map((value) => Math.max(value, 0)),
  );
  return applyLayer(hidden, weights, `${name}.output`);
}

function applyNorm(rows: Rows, weights: HeadWeights, name: string): number[][] {
  const [gain, bias] = parametersOf(weights, name);
  checkWidth(rows, gain.length, name);
  return rows.map((row) => {
    const centre = mean(Array.from(row));
    const centred = Array.from(row, (value) => value - centre);
    const deviation = Math.sqrt(mean(centred.map((value) => value * value)) + NORM_EPSILON);
    return centred.map((value, at) => (value / deviation) * gain[at] + bias[at]);
  });
}

function applyLayer(rows: Rows, weights: HeadWeights, name: string): number[][] {
  const [weight, bias] = parametersOf(weights, name);
  const width = weight.length / bias.length;
  checkWidth(rows, width, name);
  return rows.map((x) =>
    Array.from(bias, (start, output) => {
      let total = start;
      for (let input = 0; input < width; input++)
        total += weight[output * width + input] * x[input];
      return total;
    }),
  );
}

function parametersOf(weights: HeadWeights, name: string): ArrayLike<number>[] {
  return [`${name}.weight`, `${name}.bias`].map((key) => {
    const values = weights.get(key);
    if (values) return values;
    throw new PoolingError(
      "missing-weight",
      `The weights hold no "${key}". Is the head's name right?`,
    );
  });
}

function checkWidth(rows: Rows, width: number, name: string): void {
  const row = rows.findIndex((x) => x.length !== width);
  if (row < 0) return;
  const message = `Row ${row} has ${rows[row].length} features, but "${name}" takes ${width}.`;
  throw new PoolingError("bad-shape", message, row);
}
