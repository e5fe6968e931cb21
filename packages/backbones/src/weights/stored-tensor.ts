import { closeSync, fstatSync, openSync, readSync } from "node:fs";
import { fileError } from "@chalkmark/internal/node";
import { damagedWeights } from "../errors.ts";

/** Bytes for each element, by the type names of safetensors. */
export const ELEMENT_BYTES: ReadonlyMap<string, number> = new Map([
  ["F64", 8],
  ["F32", 4],
  ["F16", 2],
  ["BF16", 2],
  ["I64", 8],
  ["I32", 4],
  ["I16", 2],
  ["I8", 1],
  ["U8", 1],
  ["BOOL", 1],
]);

/** Where a tensor lies in a file. Nothing is read until it is needed. */
export interface StoredTensor {
  path: string;
  type: string;
  shape: number[];
  /** In bytes from the start of the file. */
  offset: number;
  /** In elements, for a view that is not row-major. */
  strides?: number[];
}

/** The tensors of a model, by name. */
export type Checkpoint = Map<string, StoredTensor>;

/** A file that is read in pieces, each checked to lie within it. */
export interface ByteSource {
  size: number;
  read(offset: number, length: number): Buffer;
}

export function withFile<Result>(path: string, use: (file: ByteSource) => Result): Result {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(path, "r");
    return use(byteSource(path, descriptor));
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? fileError("read", path, error) : error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

function byteSource(path: string, descriptor: number): ByteSource {
  const { size } = fstatSync(descriptor);
  function read(offset: number, length: number): Buffer {
    if (!(offset >= 0 && length >= 0 && offset + length <= size)) {
      throw damagedWeights(path, `it is cut short, at ${size} of ${offset + length} bytes`);
    }
    const bytes = Buffer.allocUnsafeSlow(length); // Not pooled, so aligned for any typed array.
    for (let done = 0; done < length; ) {
      const got = readSync(
        descriptor,
        bytes,
        done,
        Math.min(length - done, 2 ** 30),
        offset + done,
      );
      if (got === 0) throw damagedWeights(path, "it shrank while it was being read");
      done += got;
    }
    return bytes;
  }
  return { size, read };
}

export function elementCount(shape: readonly number[]): number {
  return shape.reduce((count, size) => count * size, 1);
}

/** How many elements lie from a tensor's first to its last. */
export function extent({ shape, strides }: Pick<StoredTensor, "shape" | "strides">): number {
  if (!strides || elementCount(shape) === 0) return elementCount(shape);
  return shape.reduce((last, size, axis) => last + (size - 1) * strides[axis], 1);
}

/** A tensor's values, row-major and as float32. */
export function readTensor(tensor: StoredTensor): Float32Array {
  const length = extent(tensor) * (ELEMENT_BYTES.get(tensor.type) ?? 0);
  const { buffer } = withFile(tensor.path, (file) => file.read(tensor.offset, length));
  const values = toFloat32(buffer, tensor);
  return tensor.strides ? rowMajor(values, tensor.shape, tensor.strides) : values;
}

function toFloat32(buffer: ArrayBufferLike, { type, path }: StoredTensor): Float32Array {
  if (type === "F32") return new Float32Array(buffer);
  if (type === "F64") return new Float32Array(new Float64Array(buffer));
  if (type !== "F16" && type !== "BF16") {
    throw damagedWeights(path, `a weight has the type ${type}, and only floats can be used`);
  }
  const halves = new Uint16Array(buffer);
  const values = new Float32Array(halves.length);
  if (type === "F16") {
    for (let index = 0; index < halves.length; index++) values[index] = fromHalf(halves[index]);
  } else {
    const bits = new Uint32Array(values.buffer); // A bfloat16 is the top half of a float32.
    for (let index = 0; index < halves.length; index++) bits[index] = halves[index] << 16;
  }
  return values;
}

function fromHalf(bits: number): number {
  const sign = bits & 0x8000 ? -1 : 1;
  const exponent = (bits >> 10) & 31;
  const fraction = bits & 1023;
  if (exponent === 31) return fraction ? Number.NaN : sign * Number.POSITIVE_INFINITY;
  if (exponent === 0) return (sign * fraction) / 2 ** 24;
  return (sign * (1024 + fraction) * (1 << exponent)) / 2 ** 25;
}

function rowMajor(values: Float32Array, shape: number[], strides: number[]): Float32Array {
  return new Float32Array(elementCount(shape)).map((_, index) => {
    let source = 0;
    for (let axis = shape.length - 1, rest = index; axis >= 0; axis--) {
      source += (rest % shape[axis]) * strides[axis];
      rest = Math.floor(rest / shape[axis]);
    }
    return values[source];
  });
}
