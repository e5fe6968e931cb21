import { mean, range } from "@chalkmark/internal";
import { PoolingError } from "./errors.ts";
import { gemOf } from "./gem.ts";
import { type PoolingMethod, type PoolingOptions, withDefaults } from "./options.ts";

/** [batch][length][width], whose rows may differ in length, or flat values with that shape. */
export type HiddenStates =
  readonly (readonly ArrayLike<number>[])[] | { data: ArrayLike<number>; shape: readonly number[] };

/** For each row, 1 at the tokens to pool and 0 at the others. */
export type Mask = readonly ArrayLike<number | bigint | boolean>[];

const REDUCERS: Readonly<Record<PoolingMethod, (values: number[], p: number) => number>> = {
  gem: gemOf,
  mean,
  max: (values: number[]): number => values.reduce((a, b) => Math.max(a, b)),
  first: (values: number[]): number => values[0],
  last: (values: number[]): number => values[values.length - 1],
};

/**
 * Pools hidden states from anywhere to one vector a row. Without a mask, every token counts.
 *
 * @example
 * poolArrays([[[1, 2], [3, 4], [9, 9]]], { method: "mean", mask: [[1, 1, 0]] }); // [[2, 3]]
 */
export function poolArrays(
  hidden: HiddenStates,
  options: PoolingOptions & { mask?: Mask } = {},
): number[][] {
  const { method, p } = withDefaults(options);
  const rows = "data" in hidden ? nest(hidden.data, hidden.shape) : hidden;
  const mask = options.mask ?? rows.map((tokens) => tokens.map(() => 1));
  if (mask.length !== rows.length) {
    throw new PoolingError(
      "bad-shape",
      `There are ${rows.length} rows of hidden states, but the mask has ${mask.length}.`,
    );
  }
  checkMask(mask);
  const width = rows[0]?.[0]?.length;
  return rows.map((tokens, row) => {
    if (mask[row].length !== tokens.length) {
      throw new PoolingError(
        "bad-shape",
        `Row ${row} has ${tokens.length} tokens, but its mask has ${mask[row].length}.`,
        row,
      );
    }
    if (tokens.some((token) => token.length === undefined || token.length !== width)) {
      throw new PoolingError(
        "bad-shape",
        `Row ${row} must be a list of vectors of one width: hidden states are [batch][length][width].`,
        row,
      );
    }
    const kept = tokens.filter((_, place) => mask[row][place]);
    return range(width).map((feature) =>
      REDUCERS[method](
        kept.map((token) => token[feature]),
        p,
      ),
    );
  });
}

/**
 * Throws unless every row of a mask holds only 0 and 1, and keeps at least one token.
 *
 * @example
 * checkMask([[1, 1], [0, 0]]); // PoolingError: Row 1 has no token to pool…
 */
export function checkMask(mask: Mask): void {
  for (const [row, entries] of mask.entries()) {
    const values = Array.from(entries, Number);
    const odd = values.find((value) => value !== 0 && value !== 1);
    if (odd !== undefined)
      throw new PoolingError(
        "bad-mask",
        `Row ${row} of the mask holds ${odd}; only 0 and 1 are allowed.`,
        row,
      );
    if (!values.includes(1))
      throw new PoolingError(
        "empty-row",
        `Row ${row} has no token to pool. Its mask must keep at least one.`,
        row,
      );
  }
}

function nest(data: ArrayLike<number>, shape: readonly number[]): ArrayLike<number>[][] {
  const [batch, length, width] = shape;
  if (shape.length !== 3 || batch * length * width !== data.length) {
    throw new PoolingError(
      "bad-shape",
      `${data.length} values with the shape [${shape.join(", ")}] are not hidden states [batch, length, width].`,
    );
  }
  const values = data instanceof Float32Array ? data : Float64Array.from(data);
  const token = (index: number): ArrayLike<number> =>
    values.subarray(index * width, (index + 1) * width);
  return range(batch).map((row) => range(length).map((place) => token(row * length + place)));
}
