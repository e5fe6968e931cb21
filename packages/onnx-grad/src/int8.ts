import { isParameter, type Node, nodeOf, type Tensor } from "./graph.ts";
import { add, cast, mul } from "./ops/arithmetic.ts";
import {
  type EightBitMatrix,
  type EightBitUse,
  gather8Bit,
  quantize8Bit,
} from "./ops/eight-bit.ts";
import { furtherOutput, operator } from "./ops/operator.ts";
import { checkWeights, dataOf, type Plan, planOf, type Weights, withoutDropout } from "./plan.ts";

/** Smaller matrices, such as a classifier's, cost little and matter most. */
const FEWEST_ROWS = 32;

/** What to compute outside training. */
export interface InferenceOptions<Name extends string = string> {
  outputs: Readonly<Record<Name, Tensor>>;
  /** Values in place of the parameters' own, such as `await trainer.weights()`. */
  weights?: Weights;
  /** Rounds the weights of linear layers and embedding tables to 8 bits, and multiplies in integers. */
  int8?: boolean;
}

export function inferencePlan({ outputs, weights, int8 }: InferenceOptions): Plan {
  const entries = Object.entries(outputs);
  if (entries.length > 0) checkWeights(entries[0][1], weights);
  return planOf(
    entries,
    (tensor) => withoutDropout(tensor) ?? (int8 ? inEightBits(tensor, weights) : undefined),
  );
}

function inEightBits(tensor: Tensor, weights?: Weights): Tensor | undefined {
  const node = nodeOf(tensor);
  const isLarge = (x: Tensor): boolean =>
    isParameter(x) &&
    x.dtype === "float32" &&
    x.shape.length === 2 &&
    Number(x.shape[0]) >= FEWEST_ROWS;
  if (node?.op === "Gather" && node.attributes.axis === 0 && isLarge(node.inputs[0])) {
    const [table, ids] = node.inputs;
    return gather8Bit(quantizeRows(table, "table", weights), ids);
  }
  return node && isLinear(node) && isLarge(node.inputs[1])
    ? integerLinear(node, tensor, weights)
    : undefined;
}

function isLinear({ op, attributes: { transA, transB, alpha } }: Node): boolean {
  return op === "Gemm" && transA === 0 && transB === 1 && (alpha as { float: number }).float === 1;
}

/** The standard pattern of dynamic quantisation, which runtimes fuse into one kernel. */
function integerLinear(
  { inputs: [x, weight, bias] }: Node,
  { shape, graph }: Tensor,
  weights?: Weights,
): Tensor {
  const { codes, scales } = quantizeRows(weight, "linear", weights);
  const rounded = graph.shared(`rounded ${x.id}`, () =>
    operator("DynamicQuantizeLinear", [x], { dtype: "uint8" }),
  );
  const scale = graph.shared(`scale ${x.id}`, () => furtherOutput(rounded, 1, [], "float32"));
  const zero = graph.shared(`zero ${x.id}`, () => furtherOutput(rounded, 2, [], "uint8"));
  const product = operator("MatMulInteger", [rounded, codes, zero], { shape, dtype: "int32" });
  const y = mul(cast(product, "float32"), mul(scale, scales));
  return bias ? add(y, bias) : y;
}

function quantizeRows(
  matrix: Tensor,
  use: EightBitUse,
  weights?: Weights,
): EightBitMatrix<Tensor, Tensor> {
  const { graph } = matrix;
  const shape = matrix.shape.map(Number);
  const { codes, scales } = quantize8Bit(dataOf(matrix, weights) as Float32Array, shape, use);
  return {
    codes: graph.constant(codes, use === "linear" ? shape.toReversed() : shape, "int8"),
    scales: graph.constant(scales),
  };
}
