import { checkOptions } from "../errors.ts";
import type { Tensor } from "../graph.ts";
import { axisOf } from "../shape.ts";
import { add, cast, exp, greater, mul, sub, unary } from "./arithmetic.ts";
import { operator, withGradient } from "./operator.ts";
import { sum } from "./reduce.ts";

/** `max(x, 0)`. @example relu(linear(x, weight)) */
export function relu(x: Tensor): Tensor {
  return unary("Relu", x, (g, y) => mul(g, cast(greater(y, 0), "float32")));
}

/** The hyperbolic tangent. @example tanh(linear(first, weight, bias)) */
export function tanh(x: Tensor): Tensor {
  return unary("Tanh", x, (g, y) => mul(g, sub(1, mul(y, y))));
}

/** `1 / (1 + e^-x)`. @example sigmoid(logits) */
export function sigmoid(x: Tensor): Tensor {
  return unary("Sigmoid", x, (g, y) => mul(g, mul(y, sub(1, y))));
}

/** `x × sigmoid(x)`. @example mul(silu(gate), up) */
export function silu(x: Tensor): Tensor {
  const gate = sigmoid(x);
  const y = mul(x, gate);
  return withGradient(y, [x, (g: Tensor): Tensor => mul(g, add(gate, mul(y, sub(1, gate))))]);
}

/** GELU, exact or by its tanh approximation. @example gelu(x, { approximate: "tanh" }) */
export function gelu(x: Tensor, options: { approximate?: "none" | "tanh" } = {}): Tensor {
  checkOptions("gelu", options, "approximate");
  const { approximate = "none" } = options;
  const slope = approximate === "tanh" ? tanhGeluSlope : erfGeluSlope;
  const y = operator("Gelu", [x], { attributes: { approximate } });
  return withGradient(y, [x, (g: Tensor): Tensor => mul(g, slope(x))]);
}

/** Φ(x) + x φ(x). */
function erfGeluSlope(x: Tensor): Tensor {
  const u = mul(x, Math.SQRT1_2);
  // (erf + 1) / 2 in one pass: it lies in [0, 1], so nothing is clipped.
  const attributes = { alpha: { float: 0.5 }, beta: { float: 0.5 } };
  const cumulative = operator("HardSigmoid", [operator("Erf", [u])], { attributes });
  const density = exp(sub(-0.5 * Math.log(2 * Math.PI), mul(u, u)));
  return add(cumulative, mul(x, density));
}

/** The approximation is x σ(u), with u = 2 √(2/π) (x + 0.044715 x³). */
function tanhGeluSlope(x: Tensor): Tensor {
  const linear = 2 * Math.sqrt(2 / Math.PI);
  const cubic = linear * 0.044715;
  const square = mul(x, x);
  const gate = sigmoid(mul(x, add(mul(square, cubic), linear)));
  const inner = mul(x, add(mul(square, 3 * cubic), linear));
  return mul(gate, add(mul(inner, sub(1, gate)), 1));
}

/** Softmax along one axis, by default the last. @example softmax(scores) */
export function softmax(x: Tensor, axis: number = -1): Tensor {
  const y = operator("Softmax", [x], { attributes: { axis: axisOf("softmax", x.shape, axis) } });
  return withGradient(y, [
    x,
    (g: Tensor): Tensor => mul(y, sub(g, sum(mul(g, y), axis, { keepDims: true }))),
  ]);
}

/** The logarithm of softmax, computed stably. @example logSoftmax(logits) */
export function logSoftmax(x: Tensor, axis: number = -1): Tensor {
  const y = operator("LogSoftmax", [x], {
    attributes: { axis: axisOf("logSoftmax", x.shape, axis) },
  });
  return withGradient(y, [
    x,
    (g: Tensor): Tensor => sub(g, mul(exp(y), sum(g, axis, { keepDims: true }))),
  ]);
}
