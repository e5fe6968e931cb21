import { createHash } from "node:crypto";
import { breathe, type JobOptions, sum } from "@chalkmark/internal";
import { writeFileAtomic } from "@chalkmark/internal/node";
import { quantize8Bit } from "@chalkmark/onnx-grad";
import { safetensorsHeader } from "./safetensors.ts";
import {
  type Checkpoint,
  ELEMENT_BYTES,
  elementCount,
  readTensor,
  type StoredTensor,
} from "./stored-tensor.ts";

/** The embedding table is converted in pieces of this many values, since it is large as float32. */
const PIECE_VALUES: number = 2 ** 24;
const TABLE = "embed_tokens.weight";

/**
 * Writes a decoder's weights as a safetensors file in which each matrix has become `.codes` and
 * `.scales`. One array is in memory at a time. Gives the file's SHA-256.
 */
export async function convertTo8Bit(
  weights: Checkpoint,
  path: string,
  { onProgress, signal }: JobOptions,
): Promise<string> {
  const hash = createHash("sha256");
  const total = sum([...weights.values()].map(({ shape }) => elementCount(shape)));
  async function* arrays(): AsyncGenerator<ArrayBufferView> {
    yield safetensorsHeader([...weights].flatMap(([name, { shape }]) => layoutOf(name, shape)));
    let done = 0;
    for (const [name, tensor] of weights) {
      if (tensor.shape.length !== 2) {
        yield readTensor(tensor);
        done += elementCount(tensor.shape);
        continue;
      }
      const scales: Float32Array[] = [];
      for (const piece of name === TABLE ? piecesOf(tensor) : [tensor]) {
        await breathe(signal);
        const use = name === TABLE ? "table" : "linear";
        const matrix = quantize8Bit(readTensor(piece), piece.shape, use);
        yield matrix.codes;
        scales.push(matrix.scales);
        done += matrix.codes.length;
        onProgress?.({ stage: "Converting the model", done, total });
      }
      yield* scales;
    }
  }
  async function* hashed(): AsyncGenerator<Uint8Array> {
    for await (const { buffer, byteOffset, byteLength } of arrays()) {
      const bytes = new Uint8Array(buffer, byteOffset, byteLength);
      hash.update(bytes);
      yield bytes;
    }
  }
  await writeFileAtomic(path, hashed());
  return hash.digest("hex");
}

function layoutOf(name: string, shape: number[]): [name: string, type: string, shape: number[]][] {
  if (shape.length !== 2) return [[name, "F32", shape]];
  return [
    [`${name}.codes`, "I8", name === TABLE ? shape : shape.toReversed()],
    [`${name}.scales`, "F32", [shape[0]]],
  ];
}

function* piecesOf(table: StoredTensor): Generator<StoredTensor> {
  const [rows, columns] = table.shape;
  const step = Math.ceil(PIECE_VALUES / columns);
  const rowBytes = (table.strides?.[0] ?? columns) * (ELEMENT_BYTES.get(table.type) ?? 0);
  for (let row = 0; row < rows; row += step) {
    const shape = [Math.min(step, rows - row), columns];
    yield { ...table, shape, offset: table.offset + row * rowBytes };
  }
}
