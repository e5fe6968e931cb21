import { graphError } from "../errors.ts";
import type { Tensor } from "../graph.ts";
import { mayEqual, showShape } from "../shape.ts";
import { add, cast, mul, neg } from "./arithmetic.ts";
import { gather } from "./gather.ts";
import { int64s, operator } from "./operator.ts";
import { fromRows, toRows, unsqueeze } from "./reshape.ts";

/** The largest code. Above 64, two products with unsigned bytes saturate in the AVX2 kernel. */
const LARGEST_CODE = { table: 127, linear: 64 } as const;
/** Activations are unsigned bytes, in which this code stands for zero. */
const ZERO_POINT = 128;
/** Rows that are transposed together, so that reads and writes both stay in the cache. */
const TILE_ROWS = 8;

/** What an 8-bit matrix is for: an embedding table, or a linear layer's weight. */
export type EightBitUse = keyof typeof LARGEST_CODE;

/** A matrix as whole numbers and a scale for each row. A linear layer's codes are transposed. */
export interface EightBitMatrix<Codes = Int8Array, Scales = Float32Array> {
  codes: Codes;
  scales: Scales;
}

/**
 * Rounds a matrix [rows, columns] to 8 bits, with a scale for each row.
 *
 * @example
 * const { codes, scales } = quantize8Bit(values, [3072, 768], "linear"); // codes: [768, 3072]
 */
export function quantize8Bit(
  values: Float32Array,
  [rows, columns]: readonly number[],
  use: EightBitUse,
): EightBitMatrix {
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    let largest = 0;
    for (let at = row * columns, end = at + columns; at < end; at++) {
      const size = Math.abs(values[at]);
      if (size > largest) largest = size;
    }
    scales[row] = largest / LARGEST_CODE[use] || 1;
  }
  const [rowStride, columnStride] = use === "linear" ? [1, rows] : [columns, 1];
  const codes = new Int8Array(values.length);
  for (let first = 0; first < rows; first += TILE_ROWS) {
    const end = Math.min(rows, first + TILE_ROWS);
    for (let column = 0; column < columns; column++) {
      for (let row = first; row < end; row++) {
        const code = Math.floor(values[row * columns + column] / scales[row] + 0.5);
        codes[row * rowStride + column * columnStride] = code;
      }
    }
  }
  return { codes, scales };
}

/** Rows of an 8-bit table, as float32. @example gather8Bit({ codes, scales }, ids) */
export function gather8Bit({ codes, scales }: EightBitMatrix<Tensor, Tensor>, ids: Tensor): Tensor {
  return mul(cast(gather(codes, ids), "float32"), unsqueeze(gather(scales, ids), -1));
}

/**
 * `linear` in integers, for inference on the CPU. Each row of `x` is rounded to 8 bits with a scale
 * of its own, so a token's result does not depend on the rest of its batch.
 *
 * @example
 * linear8Bit(hidden, { codes, scales }); // [tokens, 768] and codes [768, 3072] → [tokens, 3072]
 */
export function linear8Bit(
  x: Tensor,
  { codes, scales }: EightBitMatrix<Tensor, Tensor>,
  bias?: Tensor,
): Tensor {
  const { graph } = x;
  const rows = toRows(x);
  if (!mayEqual(rows.shape[1], codes.shape[0]))
    throw graphError("linear8Bit", `${showShape(x.shape)} does not fit ${showShape(codes.shape)}`);
  const rowScales = graph.shared(`row scales ${x.id}`, () => scalesOfRows(rows));
  const rounded = graph.shared(`rounded rows ${x.id}`, () => {
    const zero = graph.constant(ZERO_POINT, [], "uint8");
    const count = operator("Shape", [rowScales], { shape: [1], dtype: "int64" });
    const zeros = operator("Expand", [zero, count], { shape: rowScales.shape });
    return operator("QuantizeLinear", [rows, rowScales, zeros], {
      dtype: "uint8",
      attributes: { axis: 0 },
    });
  });
  const product = operator(
    "MatMulIntegerToFloat",
    [rounded, codes, graph.constant(1), scales, graph.constant(ZERO_POINT, [], "uint8")],
    { shape: [rows.shape[0], codes.shape[1]], dtype: "float32", domain: "com.microsoft" },
  );
  const y = mul(product, unsqueeze(rowScales, 1));
  return fromRows(bias ? add(y, bias) : y, x);
}

/** [rows]: each row's largest magnitude over 127. Two reductions cost less than a copy by `abs`. */
function scalesOfRows(rows: Tensor): Tensor {
  const { graph, shape } = rows;
  const [highest, lowest] = ["ReduceMax", "ReduceMin"].map((op) =>
    operator(op, [rows, int64s(graph, [1])], { shape: [shape[0]], attributes: { keepdims: 0 } }),
  );
  const aboveZero = graph.constant(1e-30);
  return mul(operator("Max", [highest, neg(lowest), aboveZero]), 1 / 127);
}
