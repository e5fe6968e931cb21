import { checkOptions, graphError } from "../errors.ts";
import type { Tensor } from "../graph.ts";
import { broadcastShapes, type Dim, mayEqual, showShape } from "../shape.ts";
import { mul } from "./arithmetic.ts";
import { sumTo } from "./broadcast.ts";
import { operator, withGradient } from "./operator.ts";
import { fromRows, toRows, transpose } from "./reshape.ts";

/** Options of `matmul`. A transpose swaps the last two axes, without a copy. */
export interface MatmulOptions {
  transposeA?: boolean;
  transposeB?: boolean;
  /** Multiplies the product. */
  scale?: number;
}

function matrixSizes({ shape }: Tensor, transposed: boolean): Dim[] {
  return transposed ? shape.slice(-2).reverse() : shape.slice(-2);
}

/** The product, and a bias if both sides are plain matrices. */
function product(a: Tensor, b: Tensor, options: MatmulOptions, bias?: Tensor): Tensor {
  const { transposeA = false, transposeB = false, scale = 1 } = options;
  const [[rows, inner], [innerOfB, columns]] = [
    matrixSizes(a, transposeA),
    matrixSizes(b, transposeB),
  ];
  if (a.shape.length < 2 || b.shape.length < 2 || !mayEqual(inner, innerOfB)) {
    const show = (x: Tensor, flip: boolean): string =>
      showShape(x.shape) + (flip ? " transposed" : "");
    throw graphError("matmul", `${show(a, transposeA)} cannot multiply ${show(b, transposeB)}`);
  }
  const shape = [
    ...broadcastShapes("matmul", a.shape.slice(0, -2), b.shape.slice(0, -2)),
    rows,
    columns,
  ];
  if (shape.length === 2) {
    const attributes = {
      transA: Number(transposeA),
      transB: Number(transposeB),
      alpha: { float: scale },
    };
    return operator("Gemm", bias ? [a, b, bias] : [a, b], { shape, attributes });
  }
  // The runtime folds these transposes and the scale into the product, and the file stays plain ONNX.
  const y = operator("MatMul", [transposeA ? transpose(a) : a, transposeB ? transpose(b) : b], {
    shape,
  });
  return scale === 1 ? y : mul(y, scale);
}

/**
 * The matrix product of the last two axes, broadcast over the others.
 *
 * @example
 * matmul(queries, keys, { transposeB: true, scale: 1 / Math.sqrt(64) });
 */
export function matmul(a: Tensor, b: Tensor, options: MatmulOptions = {}): Tensor {
  checkOptions("matmul", options, "transposeA transposeB scale");
  const { transposeA = false, transposeB = false, scale } = options;
  const towardA = (g: Tensor): Tensor =>
    transposeA
      ? product(b, g, { transposeA: transposeB, transposeB: true, scale })
      : product(g, b, { transposeB: !transposeB, scale });
  const towardB = (g: Tensor): Tensor =>
    transposeB
      ? product(g, a, { transposeA: true, transposeB: transposeA, scale })
      : product(a, g, { transposeA: !transposeA, scale });
  return withGradient(
    product(a, b, options),
    [a, (g: Tensor): Tensor => sumTo(towardA(g), a.shape)],
    [b, (g: Tensor): Tensor => sumTo(towardB(g), b.shape)],
  );
}

/**
 * `x · weightᵀ + bias` on the last axis, with PyTorch's layout: `weight` is [out, in].
 *
 * @example
 * linear(hidden, weight, bias); // [tokens, 768] and [3072, 768] → [tokens, 3072]
 */
export function linear(x: Tensor, weight: Tensor, bias?: Tensor): Tensor {
  if (weight.shape.length !== 2 || (bias && String(bias.shape) !== String(weight.shape[0]))) {
    const shapes = [weight, bias].flatMap((tensor) => (tensor ? showShape(tensor.shape) : []));
    throw graphError(
      "linear",
      `it needs a weight [out, in] and a bias [out], not ${shapes.join(" and ")}`,
    );
  }
  const rows = toRows(x);
  const y = withGradient(
    product(rows, weight, { transposeB: true }, bias),
    [rows, (g: Tensor): Tensor => product(g, weight, {})],
    [weight, (g: Tensor): Tensor => product(g, rows, { transposeA: true })],
    ...(bias ? [[bias, (g: Tensor): Tensor => sumTo(g, bias.shape)] as const] : []),
  );
  return fromRows(y, x);
}
