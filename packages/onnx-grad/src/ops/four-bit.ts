import { graphError } from "../errors.ts";
import type { Graph, Tensor } from "../graph.ts";
import { mayEqual, showShape } from "../shape.ts";
import { add, cast, mul } from "./arithmetic.ts";
import { gather } from "./gather.ts";
import { matmul } from "./matmul.ts";
import { int64s, operator, withGradient } from "./operator.ts";
import { type FourBitLevels, type FourBitMatrix, LEVELS } from "./quantize.ts";
import { fromRows, reshape, toRows, unsqueeze } from "./reshape.ts";
import { slice } from "./slice.ts";

/** A `FourBitMatrix` in a graph. */
export interface FourBitWeight {
  shape: readonly [out: number, inputs: number];
  levels: FourBitLevels;
  codes: Tensor;
  scales: Tensor;
}

/**
 * Declares a frozen 4-bit weight, as the parameters `<name>.codes` and `<name>.scales`.
 *
 * @example
 * const weight = fourBitParameter(graph, "q_proj.weight", quantize4Bit(values, shape));
 */
export function fourBitParameter(graph: Graph, name: string, matrix: FourBitMatrix): FourBitWeight {
  const { shape, levels, blockSize } = matrix;
  const blocks = Math.ceil(shape[1] / blockSize);
  return {
    shape,
    levels,
    codes: graph.parameter(`${name}.codes`, [shape[0], blocks, blockSize / 2], matrix.codes),
    scales: graph.parameter(`${name}.scales`, [shape[0], blocks], matrix.scales, {
      trainable: false,
    }),
  };
}

/** The float32 weight. It waits for `other`, or the runtime would unpack every layer's at once. */
function dequantizeAfter(other: Tensor, { shape, levels, codes, scales }: FourBitWeight): Tensor {
  const { graph } = codes;
  const nothing = mul(
    operator("Shape", [other], { shape: [1], dtype: "int64", attributes: { end: 1 } }),
    0,
  );
  const late = operator("Reshape", [codes, add(int64s(graph, codes.shape.map(Number)), nothing)]);
  const pairs = graph.shared(`${levels} pairs`, () => {
    const level = LEVELS[levels];
    const ofByte = Array.from({ length: 256 }, (_, byte) => [level[byte & 15], level[byte >> 4]]);
    return graph.constant(ofByte.flat(), [256, 2]);
  });
  const blocks = reshape(gather(pairs, cast(late, "int32")), [...scales.shape, -1]); // [out, blocks, blockSize]
  const padded = reshape(mul(blocks, unsqueeze(scales, -1)), [shape[0], -1]);
  return padded.shape[1] === shape[1] ? padded : slice(padded, 1, 0, shape[1]);
}

/**
 * `linear` with a frozen 4-bit weight. Gradients flow to `x` and to the bias.
 *
 * @example
 * add(linear4Bit(x, weight), linear(linear(x, loraA), loraB));
 */
export function linear4Bit(x: Tensor, weight: FourBitWeight, bias?: Tensor): Tensor {
  const { shape, codes, scales } = weight;
  const rows = toRows(x);
  if (!mayEqual(rows.shape[1], shape[1])) {
    throw graphError(
      "linear4Bit",
      `${showShape(x.shape)} does not fit a weight ${showShape(shape)}`,
    );
  }
  // The runtime's NF4 kernel also unpacks the whole matrix, and WebGPU lacks it.
  const product =
    weight.levels === "nf4"
      ? matmul(rows, dequantizeAfter(rows, weight), { transposeB: true })
      : operator("MatMulNBits", [rows, codes, scales], {
          shape: [rows.shape[0], shape[0]],
          domain: "com.microsoft",
          attributes: { N: shape[0], K: shape[1], bits: 4, block_size: 2 * Number(codes.shape[2]) },
        });
  const y = withGradient(product, [
    rows,
    (g: Tensor): Tensor => matmul(g, dequantizeAfter(g, weight)),
  ]);
  return fromRows(bias ? add(y, bias) : y, x);
}
