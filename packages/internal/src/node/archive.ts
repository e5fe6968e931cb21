import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { ChalkmarkError, messageOf } from "../errors.ts";
import { writeFileAtomic } from "./atomic.ts";
import { fileError } from "./file-error.ts";

/*
 * The container of models, checkpoints and caches: a tree of JSON with typed arrays as leaves.
 *
 *   "CHALKMRK" | SHA-256 of the rest (32) | header length (uint32 LE) | header | arrays
 *
 * The header is JSON, `{kind, version, content}`. In `content`, `{"$array": type, offset, length}`
 * stands for a little-endian array, `offset` bytes after the header. Reading never runs code.
 */

const MAGIC: Buffer = Buffer.from("CHALKMRK");
const BODY_START: number = MAGIC.length + 32;

const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
} as const;

/** What a stored file holds, and the newest version of that format which this release knows. */
export interface ArchiveFormat {
  kind: string;
  version: number;
}

/** What was stored, and the version of the format that it was stored in. */
export interface Archive {
  version: number;
  content: unknown;
}

/** The bytes of a stored file, in pieces, so that large arrays are not copied. */
export function packArchive({ kind, version }: ArchiveFormat, content: unknown): Uint8Array[] {
  const arrays: Uint8Array[] = [];
  let offset = 0;
  const header = Buffer.from(
    JSON.stringify({ kind, version, content }, function (key: string, json: unknown): unknown {
      const value: unknown = this[key]; // `json` has been through a Buffer's `toJSON`.
      if (typeof value === "number" && !Number.isFinite(value)) return { $number: String(value) };
      if (!ArrayBuffer.isView(value)) return json;
      const array = value as Uint8Array;
      const leaf = { $array: array[Symbol.toStringTag], offset, length: array.length };
      arrays.push(new Uint8Array(array.buffer, array.byteOffset, array.byteLength));
      offset += array.byteLength;
      return leaf;
    }),
  );
  const length = Buffer.alloc(4);
  length.writeUInt32LE(header.length);
  const body = [length, header, ...arrays];
  return [MAGIC, checksum(body), ...body];
}

/** Opens the bytes of a stored file. `name` is how errors refer to it. */
export function unpackArchive(format: ArchiveFormat, data: Uint8Array, name: string): Archive {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  if (!bytes.subarray(0, MAGIC.length).equals(MAGIC)) {
    throw new ChalkmarkError("wrong-kind", `${name} is not a Chalkmark ${format.kind} file.`);
  }
  const body = bytes.subarray(BODY_START);
  if (!checksum([body]).equals(bytes.subarray(MAGIC.length, BODY_START))) {
    throw damagedFile(name, "its checksum does not match, so it was cut short or changed");
  }
  const { kind, version, content } = parseBody(body, name);
  if (kind !== format.kind) {
    throw new ChalkmarkError("wrong-kind", `${name} holds a ${kind}, not a ${format.kind}.`);
  }
  if (version > format.version) {
    throw new ChalkmarkError(
      "newer-format",
      `${name} has ${kind} format ${version}, and this release reads up to ${format.version}. ` +
        "Upgrade Chalkmark to open it.",
    );
  }
  return { version, content };
}

export async function writeArchive(
  format: ArchiveFormat,
  path: string,
  content: unknown,
): Promise<void> {
  await writeFileAtomic(path, packArchive(format, content));
}

export async function readArchive(format: ArchiveFormat, path: string): Promise<Archive> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw fileError("read", path, error);
  });
  return unpackArchive(format, bytes, path);
}

/** The error for a stored file whose content is not what its format promises. */
export function damagedFile(name: string, reason: string): ChalkmarkError {
  return new ChalkmarkError("damaged-file", `${name} is damaged: ${reason}.`);
}

function checksum(pieces: readonly Uint8Array[]): Buffer {
  const hash = createHash("sha256");
  for (const piece of pieces) hash.update(piece);
  return hash.digest();
}

function parseBody(body: Buffer, name: string): Archive & ArchiveFormat {
  try {
    const headerEnd = 4 + body.readUInt32LE();
    const arrays = body.subarray(headerEnd);
    const header = JSON.parse(body.toString("utf8", 4, headerEnd), (_, value) =>
      reviveLeaf(value, arrays),
    );
    if (typeof header?.kind !== "string" || !Number.isInteger(header.version)) {
      throw new Error("its header has no kind or version");
    }
    return header;
  } catch (error) {
    throw damagedFile(name, messageOf(error));
  }
}

function reviveLeaf(value: unknown, arrays: Buffer): unknown {
  if (typeof value !== "object" || value === null) return value;
  if ("$number" in value) return Number(value.$number);
  if (!("$array" in value)) return value;
  const leaf = value as { $array: keyof typeof ARRAY_TYPES; offset: number; length: number };
  if (!Object.hasOwn(ARRAY_TYPES, leaf.$array)) throw new Error("an array has an unknown type");
  const type = ARRAY_TYPES[leaf.$array];
  const end = leaf.offset + leaf.length * type.BYTES_PER_ELEMENT;
  if (!(leaf.offset >= 0 && leaf.offset <= end && end <= arrays.length)) {
    throw new Error("an array lies outside the file");
  }
  const array = new type(leaf.length);
  new Uint8Array(array.buffer).set(arrays.subarray(leaf.offset, end));
  return array;
}
