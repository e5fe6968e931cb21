import { range } from "@chalkmark/internal";
import { checkOption, checkOptions, graphError } from "../errors.ts";

/** `nf4` is QLoRA's NormalFloat (Dettmers et al., 2023). `even` is the whole numbers from -8 to 7. */
export type FourBitLevels = "nf4" | "even";

/** A weight [out, in] in 4 bits: each value is its code's level times its block's scale. */
export interface FourBitMatrix {
  shape: [out: number, inputs: number];
  levels: FourBitLevels;
  blockSize: number;
  /** [out, blocks, blockSize / 2]: two codes a byte, the first in the low half. */
  codes: Uint8Array;
  /** [out, blocks]. */
  scales: Float32Array;
}

/** Options of `quantize4Bit`. */
export interface QuantizeOptions {
  /** Default `nf4`. */
  levels?: FourBitLevels;
  /** How many values of a row share a scale. Default: 64 for `nf4`, and 32 for `even`. */
  blockSize?: number;
}

export const LEVELS: Readonly<Record<FourBitLevels, readonly number[]>> = {
  // Quantiles of the normal distribution, scaled to end at ±1, with an exact zero.
  nf4: [
    -1, -0.6961928009986877, -0.5250730514526367, -0.39491748809814453, -0.28444138169288635,
    -0.18477343022823334, -0.09105003625154495, 0, 0.07958029955625534, 0.16093020141124725,
    0.24611230194568634, 0.33791524171829224, 0.44070982933044434, 0.5626170039176941,
    0.7229568362236023, 1,
  ],
  even: range(16).map((code) => code - 8),
};

const NF4_EDGES: Float64Array = Float64Array.from(
  range(15),
  (code) => (LEVELS.nf4[code] + LEVELS.nf4[code + 1]) / 2,
);

/**
 * Rounds a weight [out, in] to 4 bits. The largest value of each block is kept exactly.
 *
 * @example
 * const small = quantize4Bit(weight, [4096, 4096]);
 */
export function quantize4Bit(
  values: Float32Array,
  [out, inputs]: readonly number[],
  options: QuantizeOptions = {},
): FourBitMatrix {
  checkOptions("quantize4Bit", options, "levels blockSize");
  const { levels = "nf4", blockSize = levels === "nf4" ? 64 : 32 } = options;
  checkOption("levels", levels, Object.hasOwn(LEVELS, levels), "nf4 or even");
  const sized = [16, 32, 64, 128, 256].includes(blockSize);
  checkOption("blockSize", blockSize, sized, "a power of two from 16 to 256");
  if (values.length !== out * inputs) {
    throw graphError(
      "quantize4Bit",
      `shape [${out}, ${inputs}] does not hold ${values.length} values`,
    );
  }
  const codeOf = levels === "nf4" ? nearestNf4 : nearestEven;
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
    const scale = levels === "nf4" ? Math.abs(extreme) : extreme / -8;
    scales[block] = scale;
    const inverse = scale === 0 ? 0 : 1 / scale;
    for (let place = 0; place < blockSize; place++) {
      const code = codeOf(place < count ? values[start + place] * inverse : 0);
      codes[(block * blockSize) / 2 + (place >> 1)] |= code << ((place & 1) * 4);
    }
  }
  return { shape: [out, inputs], levels, blockSize, codes, scales };
}

function nearestNf4(value: number): number {
  let code = 0;
  for (let step = 8; step > 0; step >>= 1) code += value > NF4_EDGES[code + step - 1] ? step : 0;
  return code;
}

function nearestEven(value: number): number {
  return Math.min(15, Math.floor(value + 8 + 0.5));
}
