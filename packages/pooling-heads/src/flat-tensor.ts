/** Flat values and their shape. An onnxruntime or Transformers.js tensor calls the shape `dims`. */
export type FlatTensor = { data: ArrayLike<unknown> } & (
  | { shape: readonly number[] }
  | { dims: readonly number[] }
);

export function shapeOf(tensor: FlatTensor): readonly number[] {
  return ("shape" in tensor ? tensor.shape : tensor.dims) ?? [];
}
