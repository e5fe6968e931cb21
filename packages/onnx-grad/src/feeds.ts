import { type TensorData, TYPE_CODES, toTensorData } from "./data.ts";
import { OnnxGradError } from "./errors.ts";
import { type Engine, type InputSpec, toValue, type Values } from "./program.ts";
import { factorsOf, productOf, showShape } from "./shape.ts";

/** An input's values in row-major order. The shape may be left out when at most one size is open. */
export type Feed =
  | ArrayLike<number>
  | BigInt64Array
  | { data: ArrayLike<number> | BigInt64Array; shape: readonly number[] };

/** Values for a graph's inputs, by name. Those that a run does not need are ignored. */
export type Feeds = Readonly<Record<string, Feed>>;

/** A computed tensor. Integer and bool outputs are converted. */
export interface Output {
  data: Float32Array;
  shape: number[];
}

/** Checks feeds against what a model declares, so that a fault names its input. */
export function toValues(
  engine: Engine,
  inputs: readonly InputSpec[],
  feeds: Feeds,
  sameNames: boolean = true,
): Values {
  const sizes = new Map<string, { size: number; input: string }>();
  const values: Values = new Map();
  for (const input of inputs) {
    const { name, dtype } = input;
    if (!Object.hasOwn(feeds, name))
      throw feedError(input, `it is missing from the feeds (${Object.keys(feeds).join(", ")})`);
    if (!Object.hasOwn(TYPE_CODES, dtype))
      throw feedError(input, `its type, ${dtype}, is not supported`);
    const feed = feeds[name];
    const data = "data" in feed ? feed.data : feed;
    const shape = "data" in feed ? feed.shape : inferShape(input, data.length);
    checkShape(input, shape, data.length);
    for (const [axis, dim] of input.shape.entries()) {
      if (typeof dim === "number" || !sameNames) continue;
      const first = sizes.get(dim) ?? { size: shape[axis], input: name };
      if (first.size !== shape[axis])
        throw feedError(
          input,
          `its ${dim} is ${shape[axis]}, but that of "${first.input}" is ${first.size}`,
        );
      sizes.set(dim, first);
    }
    checkWhole(input, data);
    values.set(name, toValue(engine, dtype, toTensorData(dtype, data), shape));
  }
  return values;
}

export function toOutputs<Name extends string>(values: Values): Record<Name, Output> {
  for (const [name, { type }] of values) {
    if (Object.hasOwn(TYPE_CODES, type) || type === "float64") continue;
    throw new OnnxGradError(
      "bad-model",
      name,
      `Output "${name}" has the type ${type}, which is not supported.`,
    );
  }
  const outputs = [...values].map(([name, { data, dims }]) => [
    name,
    { data: toTensorData("float32", data as TensorData), shape: [...dims] },
  ]);
  return Object.fromEntries(outputs);
}

function inferShape(input: InputSpec, length: number): number[] {
  const fixed = input.shape.filter((dim) => typeof dim === "number");
  if (input.shape.length - fixed.length > 1)
    throw feedError(input, "it has several open sizes, so give it as { data, shape }");
  return input.shape.map((dim) =>
    typeof dim === "number" ? dim : Math.floor(length / factorsOf(fixed).fixed),
  );
}

function checkShape(input: InputSpec, shape: readonly number[], length: number): void {
  const fits =
    shape.length === input.shape.length &&
    input.shape.every((dim, axis) => typeof dim === "string" || dim === shape[axis]);
  if (!fits) throw feedError(input, `it was given the shape ${showShape(shape)}`);
  if (productOf(shape) !== length)
    throw feedError(input, `${length} values do not fill ${showShape(shape)}`);
}

/** A typed array would round anything else without a word. */
function checkWhole(input: InputSpec, data: ArrayLike<number | bigint>): void {
  if (!input.dtype.includes("int") || data instanceof Int32Array || data instanceof BigInt64Array)
    return;
  const place = Array.from(data).findIndex((value) => !Number.isInteger(Number(value)));
  if (place >= 0) throw feedError(input, `value ${place} is ${data[place]}, not a whole number`);
}

function feedError({ name, shape }: InputSpec, reason: string): OnnxGradError {
  return new OnnxGradError("bad-feed", name, `Input "${name}" ${showShape(shape)}: ${reason}.`);
}
