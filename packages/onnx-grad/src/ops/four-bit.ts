import { checkOption, graphError } from "../errors.ts";
import type { Graph, Tensor } from "../graph.ts";
import { mayEqual, showShape } from "../shape.ts";
import { add, cast, mul } from "./arithmetic.ts";
import { gather } from "./gather.ts";
import { matmul } from "./matmul.ts";
import { int64s, operator, withGradient } from "./operator.ts";
import { fromRows, reshape, toRows, unsqueeze } from "./reshape.ts";
import { slice } from "./slice.ts";

/** A weight [out, in] in 4 bits: each value is `(code - 8) × scale`, with a scale for each block of a row. */
export interface FourBitMatrix {
  shape: [out: number, inputs: number];
  blockSize: number;
  /** [out, blocks, blockSize / 2]: two codes a byte, the first in the low half. */
  codes: Uint8Array;
  /** [out, blocks]. */
  scales: Float32Array;
}

/** A `FourBitMatrix` in a graph. */
export interface FourBitWeight {
  shape: readonly [out: number, inputs: number];
  codes: Tensor;
  scales: Tensor;
}

const ZERO_CODE = 8;

/**
 * Rounds a weight [out, in] to 4 bits. The largest value of each block is kept exactly.
 *
 * @example
 * const small = quantize4Bit(weight, [4096, 4096]);
 */
export function quantize4Bit(
  values: Float32Array,
  [out, inputs]: readonly number[],
  { blockSize = 32 }: { blockSize?: number } = {},
): FourBitMatrix {
  checkOption(
    "blockSize",
    blockSize,
    [16, 32, 64, 128, 256].includes(blockSize),
    "a power of two from 16 to 256",
  );
  if (values.length !== out * inputs)
    throw graphError(
      "quantize4Bit",
      `shape [${out}, ${inputs}] does not hold ${values.length} values`,
    );
  const blocks = Math.ceil(inputs / blockSize);
  const scales = new Float32Array(out * blocks);
  const codes = new Uint8Array((scales.length * blockSize) / 2);
  for (let block = 0; block < scales.length; block++) {
    const column = (block % blocks) * blockSize;
    const start = Math.floor(block / blocks) * inputs + column;
    const count = Math.min(blockSize, inputs - column);
    let extreme = 0;
    for (let at = start; at < start + count; at++) {
      if (Math.abs(values[at]) > Math.abs(extreme)) extreme = values[at];
    }
    scales[block] = extreme / -ZERO_CODE;
    const inverse = extreme === 0 ? 0 : -ZERO_CODE / extreme;
    for (let place = 0; place < blockSize; place++) {
      const value = place < count ? values[start + place] : 0;
      const code = Math.min(15, Math.floor(value * inverse + ZERO_CODE + 0.5));
      codes[(block * blockSize) / 2 + (place >> 1)] |= code << ((place & 1) * 4);
    }
  }
  return { shape: [out, inputs], blockSize, codes, scales };
}

/**
 * Declares a frozen 4-bit weight, as the parameters `<name>.codes` and `<name>.scales`.
 *
 * @example
 * const weight = fourBitParameter(graph, "q_proj.weight", quantize4Bit(values, shape));
 */
export function fourBitParameter(graph: Graph, name: string, matrix: FourBitMatrix): FourBitWeight {
  const { shape, blockSize } = matrix;
  const blocks = Math.ceil(shape[1] / blockSize);
  return {
    shape,
    codes: graph.parameter(`${name}.codes`, [shape[0], blocks, blockSize / 2], matrix.codes),
    scales: graph.parameter(`${name}.scales`, [shape[0], blocks], matrix.scales, {
      trainable: false,
    }),
  };
}

/** The float32 weight. It waits for `gradient`, or the runtime would unpack every layer's at once. */
function dequantizeAfter(gradient: Tensor, { shape, codes, scales }: FourBitWeight): Tensor {
  const { graph } = codes;
  const nothing = mul(
    operator("Shape", [gradient], { shape: [1], dtype: "int64", attributes: { end: 1 } }),
    0,
  );
  const late = operator("Reshape", [codes, add(int64s(graph, codes.shape.map(Number)), nothing)]);
  const pairs = graph.shared("4-bit pairs", () => {
    const levels = Array.from({ length: 256 }, (_, byte) => [
      (byte & 15) - ZERO_CODE,
      (byte >> 4) - ZERO_CODE,
    ]);
    return graph.constant(levels.flat(), [256, 2]);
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
  const product = operator("MatMulNBits", [rows, codes, scales], {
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
