import { type DataType, TYPE_CODES } from "../data.ts";
import { checkOptions, graphError } from "../errors.ts";
import type { GradientRule, Operand, Tensor } from "../graph.ts";
import { broadcastShapes } from "../shape.ts";
import { sumTo } from "./broadcast.ts";
import { operator, withGradient } from "./operator.ts";

/** Turns numbers into constants of the type of the tensors beside them. */
function lift(op: string, operands: readonly Operand[], fallback?: Tensor): Tensor[] {
  const like = operands.find((operand) => typeof operand !== "number") ?? fallback;
  if (!like) throw graphError(op, "at least one argument must be a tensor");
  return operands.map((operand) => {
    if (typeof operand === "number") {
      if (like.dtype === "float32" || Number.isInteger(operand))
        return like.graph.constant(operand, [], like.dtype);
      throw graphError(op, `${operand} is not an ${like.dtype}; cast the tensor first`);
    }
    if (operand.dtype === like.dtype) return operand;
    throw graphError(op, `it cannot mix ${like.dtype} and ${operand.dtype}; cast one of them`);
  });
}

function binary(
  op: string,
  left: Operand,
  right: Operand,
  dtype?: DataType,
): [result: Tensor, a: Tensor, b: Tensor] {
  const [a, b] = lift(op, [left, right]);
  return [operator(op, [a, b], { shape: broadcastShapes(op, a.shape, b.shape), dtype }), a, b];
}

/** The rule for an argument that may have been broadcast. */
function through(
  argument: Tensor,
  backward: (gradient: Tensor) => Tensor = (g: Tensor): Tensor => g,
): GradientRule {
  return [argument, (gradient: Tensor): Tensor => sumTo(backward(gradient), argument.shape)];
}

/** An elementwise operator whose gradient is `backward(gradient, result)`. */
export function unary(
  op: string,
  x: Tensor,
  backward: (gradient: Tensor, y: Tensor) => Tensor,
): Tensor {
  const y = operator(op, [x]);
  return withGradient(y, [x, (gradient: Tensor): Tensor => backward(gradient, y)]);
}

/** `a + b`, broadcast. @example add(hidden, residual) */
export function add(left: Operand, right: Operand): Tensor {
  const [y, a, b] = binary("Add", left, right);
  return withGradient(y, through(a), through(b));
}

/** `a - b`, broadcast. @example sub(1, mask) */
export function sub(left: Operand, right: Operand): Tensor {
  const [y, a, b] = binary("Sub", left, right);
  return withGradient(y, through(a), through(b, neg));
}

/** `a × b`, broadcast. @example mul(scores, 0.125) */
export function mul(left: Operand, right: Operand): Tensor {
  const [y, a, b] = binary("Mul", left, right);
  return withGradient(
    y,
    through(a, (g) => mul(g, b)),
    through(b, (g) => mul(g, a)),
  );
}

/** `a / b`, broadcast. Integers round toward zero. @example div(total, count) */
export function div(left: Operand, right: Operand): Tensor {
  const [y, a, b] = binary("Div", left, right);
  return withGradient(
    y,
    through(a, (g) => div(g, b)),
    through(b, (g) => neg(div(mul(g, y), b))),
  );
}

/** `base ^ exponent`. A trained exponent needs a positive base. @example pow(x, 3) */
export function pow(base: Operand, exponent: Operand): Tensor {
  const [y, a, b] = binary("Pow", base, exponent);
  return withGradient(
    y,
    through(a, (g) => mul(mul(g, b), pow(a, sub(b, 1)))),
    through(b, (g) => mul(mul(g, y), log(a))),
  );
}

/** `-x`. @example neg(logLikelihood) */
export function neg(x: Tensor): Tensor {
  return unary("Neg", x, neg);
}

/** `|x|`. @example abs(sub(u, v)) */
export function abs(x: Tensor): Tensor {
  return unary("Abs", x, (g) => where(less(x, 0), neg(g), where(greater(x, 0), g, 0)));
}

/** `e ^ x`. @example exp(logProbabilities) */
export function exp(x: Tensor): Tensor {
  return unary("Exp", x, mul);
}

/** The natural logarithm. @example log(probabilities) */
export function log(x: Tensor): Tensor {
  return unary("Log", x, (g) => div(g, x));
}

/** The square root. @example sqrt(variance) */
export function sqrt(x: Tensor): Tensor {
  return unary("Sqrt", x, (g, y) => div(mul(g, 0.5), y));
}

/** Limits values to a range. Those outside it get no gradient. @example clamp(x, { min: 1e-6 }) */
export function clamp(x: Tensor, options: { min?: number; max?: number }): Tensor {
  checkOptions("clamp", options, "min max");
  const { min, max } = options;
  const raised = min === undefined ? x : binary("Max", x, min)[0];
  const y = max === undefined ? raised : binary("Min", raised, max)[0];
  return withGradient(y, [x, (g: Tensor): Tensor => mul(g, cast(equal(x, y), "float32"))]);
}

/** `a = b`, as bool. @example equal(ids, padId) */
export function equal(a: Operand, b: Operand): Tensor {
  return binary("Equal", a, b, "bool")[0];
}

/** `a < b`, as bool. @example less(distance, window) */
export function less(a: Operand, b: Operand): Tensor {
  return binary("Less", a, b, "bool")[0];
}

/** `a > b`, as bool. @example greater(mask, 0) */
export function greater(a: Operand, b: Operand): Tensor {
  return binary("Greater", a, b, "bool")[0];
}

/** Chooses by a bool tensor. Two numbers give float32. @example where(allowed, 0, -1e9) */
export function where(condition: Tensor, ifTrue: Operand, ifFalse: Operand): Tensor {
  if (condition.dtype !== "bool")
    throw graphError("where", `its condition is ${condition.dtype}, not bool`);
  const [a, b] = lift("where", [ifTrue, ifFalse], condition.graph.constant(0));
  const shape = broadcastShapes("where", condition.shape, a.shape, b.shape);
  return withGradient(
    operator("Where", [condition, a, b], { shape, dtype: a.dtype }),
    through(a, (g) => where(condition, g, 0)),
    through(b, (g) => where(condition, 0, g)),
  );
}

/** Converts the element type. @example cast(greater(x, 0), "float32") */
export function cast(x: Tensor, dtype: DataType): Tensor {
  return x.dtype === dtype
    ? x
    : operator("Cast", [x], { dtype, attributes: { to: TYPE_CODES[dtype] } });
}
