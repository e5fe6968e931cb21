import { cast, type Dim, div, mul, operator, sub, type Tensor } from "@chalkmark/onnx-grad";

/** `from, from + 1, …, to - 1`, for int32 scalars known at run time. `size` names how many. */
export function between(from: Tensor | number, to: Tensor, size: Dim): Tensor {
  const scalar = (value: number): Tensor => to.graph.constant(value, [], "int32");
  const start = typeof from === "number" ? scalar(from) : from;
  return operator("Range", [start, to, scalar(1)], { shape: [size] });
}

/** The size of an axis at run time, as an int32 scalar. */
export function sizeOf(x: Tensor, axis: number): Tensor {
  const shape = operator("Shape", [x], { shape: [x.shape.length], dtype: "int64" });
  const index = x.graph.constant(axis, [], "int64");
  return cast(operator("Gather", [shape, index], { shape: [] }), "int32");
}

export function remainder(x: Tensor, divisor: Tensor | number): Tensor {
  return sub(x, mul(div(x, divisor), divisor));
}

/** 1 where a bool tensor is true and 0 elsewhere, so that conditions combine by multiplying. */
export function indicator(condition: Tensor): Tensor {
  return cast(condition, "float32");
}
