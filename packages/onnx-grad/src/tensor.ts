import type { Graph } from "./graph.ts";
import type { Shape } from "./shape.ts";

/** The type of a tensor's elements. Only `float32` has gradients. */
export type DataType = "float32" | "int32" | "int64" | "uint8" | "int8" | "bool";

/** ONNX's numbers for the element types. */
export const TYPE_CODES: Readonly<Record<DataType, number>> = {
  float32: 1,
  uint8: 2,
  int8: 3,
  int32: 6,
  int64: 7,
  bool: 9,
};

/** The values of a tensor, in row-major order. */
export type TensorData = Float32Array | Int32Array | BigInt64Array | Uint8Array | Int8Array;

/** An ONNX attribute. A bare number is an integer. */
export type Attribute = number | string | readonly number[] | { float: number };

/** One ONNX operator and its arguments. */
export interface Node {
  readonly op: string;
  readonly inputs: readonly Tensor[];
  readonly attributes: Readonly<Record<string, Attribute>>;
  readonly domain?: string;
}

/** Where a tensor's values come from. */
export type Origin =
  | { kind: "input"; name: string }
  | { kind: "parameter"; name: string; data: TensorData; trainable: boolean }
  | { kind: "constant"; data: TensorData }
  | { kind: "node"; node: Node; output: number };

/** An argument of an operator, and how the result's gradient becomes that argument's. */
export type GradientRule = readonly [argument: Tensor, backward: (gradient: Tensor) => Tensor];

/** A value in a graph. It holds no numbers until a session or a trainer runs the graph. */
export interface Tensor {
  readonly graph: Graph;
  /** Counts up, so a tensor's id is larger than those of all that it depends on. */
  readonly id: number;
  readonly dtype: DataType;
  readonly shape: Shape;
  readonly origin: Origin;
  /** For each named size, the earliest ancestor that has it. */
  readonly sizeSources: ReadonlyMap<string, Tensor>;
  readonly rules?: readonly GradientRule[];
  /** What stands in for this tensor outside training. */
  readonly atInference?: Tensor;
}

/** A named weight. */
export interface Parameter extends Tensor {
  readonly origin: Extract<Origin, { kind: "parameter" }>;
}

/** A tensor, or a number that stands for a constant. */
export type Operand = Tensor | number;

export function isParameter(tensor: Tensor): tensor is Parameter {
  return tensor.origin.kind === "parameter";
}

export function nodeOf(tensor: Tensor): Node | undefined {
  return tensor.origin.kind === "node" ? tensor.origin.node : undefined;
}

/** `roots` and all that `parents` reaches from them, with every tensor after its parents. */
export function ancestorsOf(
  roots: readonly Tensor[],
  parents: (tensor: Tensor) => readonly Tensor[] = (tensor: Tensor): readonly Tensor[] =>
    nodeOf(tensor)?.inputs ?? [],
): Tensor[] {
  const found = new Set(roots);
  for (const tensor of found) for (const parent of parents(tensor)) found.add(parent);
  return [...found].sort((a, b) => a.id - b.id);
}

export function toTensorData(dtype: DataType, values: ArrayLike<number> | TensorData): TensorData {
  if (dtype === "int64") {
    return values instanceof BigInt64Array
      ? values
      : BigInt64Array.from(Array.from(values, BigInt));
  }
  const type =
    { float32: Float32Array, int32: Int32Array, int8: Int8Array }[dtype as string] ?? Uint8Array;
  if (values instanceof type) return values;
  return new type(values instanceof BigInt64Array ? Array.from(values, Number) : values);
}

export function bytesOf(data: TensorData): Uint8Array {
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}
