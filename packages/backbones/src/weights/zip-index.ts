import type { ByteSource } from "./stored-tensor.ts";

const END_SIGNATURE: Buffer = Buffer.from("PK\x05\x06", "latin1");
const END_BYTES = 22;
const ENTRY_SIGNATURE = 0x02014b50;
const ZIP64_LOCATOR_SIGNATURE = 0x07064b50;
const IN_ZIP64_FIELD = 0xffffffff;

/** Where some bytes lie in a file. */
export interface Span {
  offset: number;
  length: number;
}

/**
 * Where each entry of an uncompressed zip lies. Zip libraries hand back whole entries from a
 * buffer or stream; a checkpoint of many gigabytes has to be read in place, tensor by tensor.
 */
export function indexZip(file: ByteSource): Map<string, Span> {
  const { offset, length } = findDirectory(file);
  const directory = file.read(offset, length);
  const entries = new Map<string, Span>();
  for (let at = 0; at < directory.length; ) {
    if (directory.readUInt32LE(at) !== ENTRY_SIGNATURE) throw new Error("its zip index is broken");
    const nameEnd = at + 46 + directory.readUInt16LE(at + 28);
    const extraEnd = nameEnd + directory.readUInt16LE(at + 30);
    const name = directory.toString("utf8", at + 46, nameEnd);
    if (directory.readUInt16LE(at + 10) !== 0) {
      throw new Error(`${name} is compressed, which torch.save never does`);
    }
    const wide = zip64Values(directory.subarray(nameEnd, extraEnd));
    const [size, , headerAt] = [24, 20, 42].map((field) => {
      const value = directory.readUInt32LE(at + field);
      return value === IN_ZIP64_FIELD ? (wide.shift() ?? Number.NaN) : value;
    });
    const header = file.read(headerAt, 30);
    const start = headerAt + 30 + header.readUInt16LE(26) + header.readUInt16LE(28);
    entries.set(name, { offset: start, length: size });
    at = extraEnd + directory.readUInt16LE(at + 32);
  }
  return entries;
}

function findDirectory(file: ByteSource): Span {
  const tailBytes = Math.min(file.size, 2 ** 16 + 42);
  const tail = file.read(file.size - tailBytes, tailBytes);
  const end = tail.lastIndexOf(END_SIGNATURE);
  if (end < 0 || end + END_BYTES > tail.length)
    throw new Error("it is cut short: its zip index is missing");
  if (end < 20 || tail.readUInt32LE(end - 20) !== ZIP64_LOCATOR_SIGNATURE) {
    return { offset: tail.readUInt32LE(end + 16), length: tail.readUInt32LE(end + 12) };
  }
  const record = file.read(Number(tail.readBigUInt64LE(end - 12)), 56);
  return { offset: Number(record.readBigUInt64LE(48)), length: Number(record.readBigUInt64LE(40)) };
}

/** The 64-bit numbers that stand in for those of an entry's fields that 32 bits cannot hold. */
function zip64Values(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    return Array.from({ length: extra.readUInt16LE(at + 2) >> 3 }, (_, index) =>
      Number(extra.readBigUInt64LE(at + 4 + 8 * index)),
    );
  }
  return [];
}
