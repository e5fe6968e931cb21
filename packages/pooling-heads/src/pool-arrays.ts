import { type DenseMatrix, mean, range, sum } from "@chalkmark/internal";
import { checkOptions, PoolingError } from "./errors.ts";
import { type FlatTensor, shapeOf } from "./flat-tensor.ts";
import { gemOf } from "./gem.ts";
import { checkMask, type Mask, maskRows } from "./mask.ts";
import { LEAST_LENGTH, type PoolingMethod, type PoolingOptions, withDefaults } from "./options.ts";
import { checkSpans, type Spans } from "./spans.ts";

/** A tensor [batch, length, width], or for each text its vectors, as a list or a matrix of any length. */
export type HiddenStates = readonly (readonly ArrayLike<number>[] | DenseMatrix)[] | FlatTensor;

/** Options of `poolArrays`. */
export interface PoolArraysOptions extends PoolingOptions {
  /** Default: every token counts. */
  mask?: Mask;
  /** Gives a vector for each span, row after row, in place of one for each row. */
  spans?: Spans;
}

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
export function poolArrays(hidden: HiddenStates, options: PoolArraysOptions = {}): number[][] {
  checkOptions("poolArrays", options, "method p normalize mask spans");
  const { method, p, normalize } = withDefaults(options);
  const rows = "data" in hidden ? nest(hidden) : hidden.map(vectorsOf);
  const lengths = rows.map((tokens) => tokens.length);
  const mask = maskRows(options.mask ?? rows.map((tokens) => tokens.map(() => 1)), lengths);
  if (mask.length !== rows.length) {
    throw new PoolingError(
      "bad-shape",
      `There are ${rows.length} rows of hidden states, but the mask has ${mask.length}.`,
    );
  }
  checkMask(mask);
  if (options.spans) checkSpans(options.spans, lengths);
  const width = rows[0]?.[0]?.length;
  return rows.flatMap((tokens, row) => {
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
    return (options.spans?.[row] ?? [{ start: 0, end: tokens.length }]).map(({ start, end }) => {
      const kept = tokens.slice(start, end).filter((_, place) => mask[row][start + place]);
      if (kept.length === 0) {
        const message = `In row ${row}, the mask keeps no token of the span from ${start} to ${end}.`;
        throw new PoolingError("empty-row", message, row);
      }
      const pooled = range(width).map((feature) =>
        REDUCERS[method](
          kept.map((token) => token[feature]),
          p,
        ),
      );
      if (!normalize) return pooled;
      const length = Math.max(LEAST_LENGTH, Math.sqrt(sum(pooled.map((value) => value * value))));
      return pooled.map((value) => value / length);
    });
  });
}

function vectorsOf(text: readonly ArrayLike<number>[] | DenseMatrix): readonly ArrayLike<number>[] {
  if (typeof text !== "object" || !("columns" in text)) return text;
  return nest({ data: text.values, shape: [1, text.rows, text.columns] })[0];
}

function nest(tensor: FlatTensor): ArrayLike<number>[][] {
  const data = tensor.data as ArrayLike<number>;
  const shape = shapeOf(tensor);
  const [batch, length, width] = shape;
  if (shape.length !== 3 || batch * length * width !== data.length) {
    throw new PoolingError(
      "bad-shape",
      `${data.length} values with the shape [${shape.join(", ")}] are not hidden states [batch, length, width].`,
    );
  }
  // onnxruntime gives float16 as its bits, which would pass for whole numbers.
  if (data instanceof Uint16Array || (data.length > 0 && typeof data[0] !== "number")) {
    throw new PoolingError("bad-shape", "Hidden states must be float32 or float64 numbers.");
  }
  const values = data instanceof Float32Array ? data : Float64Array.from(data);
  const token = (index: number): ArrayLike<number> =>
    values.subarray(index * width, (index + 1) * width);
  return range(batch).map((row) => range(length).map((place) => token(row * length + place)));
}
