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

export const ELEMENT_BYTES: Readonly<Record<DataType, number>> = {
  float32: 4,
  uint8: 1,
  int8: 1,
  int32: 4,
  int64: 8,
  bool: 1,
};

/** The values of a tensor, in row-major order. */
export type TensorData = Float32Array | Int32Array | BigInt64Array | Uint8Array | Int8Array;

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
