import type { DataType } from "../data.ts";
import { checkOptions, graphError } from "../errors.ts";
import type { Attribute, GradientRule, Graph, Tensor } from "../graph.ts";
import { type Dim, factorsOf, type Shape } from "../shape.ts";

/** What `operator` cannot know. Shape and type default to those of the first input. */
export interface OperatorOptions {
  shape?: Shape;
  dtype?: DataType;
  attributes?: Record<string, Attribute>;
  domain?: string;
}

/**
 * Any operator of ONNX opset 21. No gradient flows through it until `withGradient` gives it one.
 *
 * @example
 * const rounded = operator("Round", [x]);
 */
export function operator(
  op: string,
  inputs: readonly Tensor[],
  options: OperatorOptions = {},
): Tensor {
  checkOptions("operator", options, "shape dtype attributes domain");
  const [first] = inputs;
  if (inputs.some((input) => input.graph !== first.graph)) {
    throw graphError(op, "its arguments belong to different graphs");
  }
  const { shape = first.shape, dtype = first.dtype, attributes = {}, domain } = options;
  return first.graph.create(dtype, shape, {
    kind: "node",
    node: { op, inputs, attributes, domain },
    output: 0,
  });
}

/**
 * Gives a newly made tensor its gradient rules, in place of any that it had.
 *
 * @example
 * const rounded = withGradient(operator("Round", [x]), [x, (gradient) => gradient]);
 */
export function withGradient(result: Tensor, ...rules: GradientRule[]): Tensor {
  const isNew =
    result.origin.kind === "node" && rules.every(([argument]) => argument.id < result.id);
  return Object.assign(isNew ? result : operator("Identity", [result]), { rules });
}

/**
 * The same values, as a constant to differentiation.
 *
 * @example
 * const target = stopGradient(teacherLogits);
 */
export function stopGradient(x: Tensor): Tensor {
  return operator("Identity", [x]);
}

/** Another output of the node that made `first`. */
export function furtherOutput(
  first: Tensor,
  output: number,
  shape: Shape,
  dtype: DataType,
): Tensor {
  if (first.origin.kind !== "node") throw new Error("Only a node has further outputs.");
  return first.graph.create(dtype, shape, { ...first.origin, output });
}

/** A constant list, as ONNX takes axes and shapes. */
export function int64s(graph: Graph, values: readonly number[]): Tensor {
  return graph.constant(values, [values.length], "int64");
}

/** A size at run time, as int64 [1]. Reads it from an ancestor of `near` where one has it. */
export function sizeTensor(near: Tensor, dim: Dim): Tensor {
  const { graph } = near;
  const { fixed, names } = factorsOf([dim]);
  const whole = typeof dim === "string" && near.sizeSources.has(dim);
  const factors = (whole ? [dim] : names).map((name) => {
    const source = near.sizeSources.get(name) ?? graph.sizeSource(name);
    if (!source) throw graphError(name, "no tensor so far has an axis of this name");
    const start = source.shape.indexOf(name);
    return graph.shared(`size ${source.id} ${start}`, () =>
      operator("Shape", [source], {
        shape: [1],
        dtype: "int64",
        attributes: { start, end: start + 1 },
      }),
    );
  });
  if (!whole && (fixed !== 1 || names.length === 0)) factors.push(int64s(graph, [fixed]));
  return factors.reduce((product, factor) => operator("Mul", [product, factor]));
}

/** A list of sizes at run time, as int64 [rank]. */
export function shapeTensor(near: Tensor, shape: readonly (Dim | Tensor)[]): Tensor {
  if (shape.every((dim) => typeof dim === "number")) return int64s(near.graph, shape);
  const sizes = shape.map((dim) => (typeof dim === "object" ? dim : sizeTensor(near, dim)));
  return near.graph.shared(`shape ${sizes.map((size) => size.id)}`, () =>
    operator("Concat", sizes, { shape: [shape.length], attributes: { axis: 0 } }),
  );
}

/** The only value of a one-element tensor, as a scalar. */
export function scalarOf(x: Tensor): Tensor {
  return operator("Reshape", [x, int64s(x.graph, [])], { shape: [] });
}
