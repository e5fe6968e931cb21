import { type DataType, type TensorData, toTensorData } from "./data.ts";
import { checkOptions, graphError } from "./errors.ts";
import { productOf, type Shape, showShape } from "./shape.ts";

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
  | { kind: "mapped"; path: string; offset: number }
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

/**
 * Holds a model's inputs and named weights. Operators such as `linear` add to it.
 *
 * @example
 * const graph = new Graph();
 * const x = graph.input("x", "float32", ["batch", 2]);
 * const y = linear(x, graph.parameter("weight", [1, 2], Float32Array.of(0.5, -1)));
 */
export class Graph {
  readonly #named: Map<string, Tensor> = new Map();
  readonly #shared: Map<string, Tensor> = new Map();
  readonly #sizeSources: Map<string, Tensor> = new Map();
  #count: number = 0;

  /** Every weight declared so far, in order. */
  get parameters(): Parameter[] {
    return [...this.#named.values()].filter(
      (tensor): tensor is Parameter => tensor.origin.kind === "parameter",
    );
  }

  /** A value that is fed at each run. Axes that share a name must have the same size. */
  input(name: string, dtype: DataType, shape: Shape): Tensor {
    return this.#declare(name, this.create(dtype, shape, { kind: "input", name }));
  }

  /** A named weight, trainable unless said otherwise. `data` is neither copied nor changed. */
  parameter(
    name: string,
    shape: readonly number[],
    data: Float32Array | Uint8Array,
    options: { trainable?: boolean } = {},
  ): Parameter {
    checkOptions("graph.parameter", options, "trainable");
    const { trainable = data instanceof Float32Array } = options;
    checkLength(name, shape, data);
    const dtype = data instanceof Float32Array ? "float32" : "uint8";
    if (trainable && dtype !== "float32")
      throw graphError(name, "only float32 weights can be trained");
    const tensor = this.create(dtype, shape, { kind: "parameter", name, data, trainable });
    return this.#declare(name, tensor) as Parameter;
  }

  /** Fixed values: a scalar from a number, and by default a vector from a list. */
  constant(
    values: number | ArrayLike<number>,
    shape: readonly number[] = typeof values === "number" ? [] : [values.length],
    dtype: DataType = values instanceof Int32Array ? "int32" : "float32",
  ): Tensor {
    const data = toTensorData(dtype, typeof values === "number" ? [values] : values);
    checkLength("constant", shape, data);
    const create = (): Tensor => this.create(dtype, shape, { kind: "constant", data });
    return data.length > 8 ? create() : this.shared(`${dtype} ${shape} ${data}`, create);
  }

  /**
   * Fixed values that lie in a file, from `offset` bytes on. The runtime maps them into memory, so
   * JavaScript never holds a copy. All of a graph's mapped values must come from one folder.
   */
  mapped(path: string, offset: number, shape: readonly number[], dtype: DataType): Tensor {
    return this.create(dtype, shape, { kind: "mapped", path, offset });
  }

  /** Builds a tensor the first time that `key` is asked for, and gives the same one afterwards. */
  shared(key: string, build: () => Tensor): Tensor {
    const tensor = this.#shared.get(key) ?? build();
    this.#shared.set(key, tensor);
    return tensor;
  }

  /** @internal The first tensor that had an axis of this name. */
  sizeSource(name: string): Tensor | undefined {
    return this.#sizeSources.get(name);
  }

  /** @internal Every tensor is made here. */
  create(dtype: DataType, shape: Shape, origin: Origin): Tensor {
    const sizeSources = new Map<string, Tensor>();
    const tensor: Tensor = { graph: this, id: this.#count++, dtype, shape, origin, sizeSources };
    for (const input of origin.kind === "node" ? origin.node.inputs : []) {
      for (const [name, source] of input.sizeSources) {
        if (source.id < (sizeSources.get(name) ?? tensor).id) sizeSources.set(name, source);
      }
    }
    for (const dim of shape) {
      if (typeof dim === "number") continue;
      if (!sizeSources.has(dim)) sizeSources.set(dim, tensor);
      if (!this.#sizeSources.has(dim)) this.#sizeSources.set(dim, tensor);
    }
    return tensor;
  }

  #declare(name: string, tensor: Tensor): Tensor {
    if (name === "") throw graphError("Graph", "an input or a weight needs a name");
    const odd = tensor.shape.find(
      (dim) => typeof dim === "number" && !(Number.isInteger(dim) && dim >= 0),
    );
    if (odd !== undefined)
      throw graphError(name, `${odd} is not a size; give an open size a name, such as "batch"`);
    if (this.#named.has(name))
      throw graphError(name, "the graph already has a tensor of this name");
    this.#named.set(name, tensor);
    return tensor;
  }
}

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

function checkLength(name: string, shape: Shape, data: TensorData): void {
  if (productOf(shape) === data.length) return;
  throw graphError(name, `shape ${showShape(shape)} does not hold ${data.length} values`);
}
