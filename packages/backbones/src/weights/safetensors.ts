import { z } from "zod";
import { damagedWeights } from "../errors.ts";
import { type Checkpoint, ELEMENT_BYTES, elementCount, withFile } from "./stored-tensor.ts";

const MAX_HEADER_BYTES = 100_000_000;

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

const ENTRY: z.ZodType<Entry> = z.object({
  dtype: z.string(),
  shape: z.array(z.int().min(0)),
  data_offsets: z.tuple([z.int().min(0), z.int().min(0)]),
});

/** Lists the tensors of a file: a length, a JSON header of that length, then raw values. */
export function indexSafetensors(path: string): Checkpoint {
  return withFile(path, (file) => {
    const headerBytes = Number(file.read(0, 8).readBigUInt64LE());
    if (headerBytes > MAX_HEADER_BYTES) throw damagedWeights(path, "it is not a safetensors file");
    const start = 8 + headerBytes;
    const checkpoint: Checkpoint = new Map();
    for (const [name, value] of headerEntries(file.read(8, headerBytes), path)) {
      if (name === "__metadata__") continue;
      const entry = ENTRY.safeParse(value).data;
      if (!entry) throw damagedWeights(path, `the header's entry for ${name} is malformed`);
      const {
        dtype: type,
        shape,
        data_offsets: [from, to],
      } = entry;
      const bytes = ELEMENT_BYTES.get(type);
      if (bytes && to - from !== bytes * elementCount(shape)) {
        throw damagedWeights(path, `${name} has ${to - from} bytes for the shape [${shape}]`);
      }
      if (start + to > file.size) throw damagedWeights(path, `it is cut short, within ${name}`);
      checkpoint.set(name, { path, type, shape, offset: start + from });
    }
    return checkpoint;
  });
}

/** The start of a file whose tensors follow in this order. */
export function safetensorsHeader(
  tensors: readonly (readonly [name: string, type: string, shape: number[]])[],
): Uint8Array {
  let end = 0;
  const entries = tensors.map(([name, dtype, shape]): [string, Entry] => {
    const start = end;
    end += elementCount(shape) * (ELEMENT_BYTES.get(dtype) ?? 0);
    return [name, { dtype, shape, data_offsets: [start, end] }];
  });
  const json = Buffer.from(JSON.stringify(Object.fromEntries(entries)));
  // Padding with spaces aligns the values to a cache line.
  const header = Buffer.alloc(64 * Math.ceil((8 + json.length) / 64), " ");
  header.writeBigUInt64LE(BigInt(header.length - 8));
  json.copy(header, 8);
  return header;
}

function headerEntries(header: Buffer, path: string): [string, unknown][] {
  try {
    return Object.entries(JSON.parse(header.toString()));
  } catch {
    throw damagedWeights(path, "its header is not JSON");
  }
}
