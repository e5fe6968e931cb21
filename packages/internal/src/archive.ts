import { ChalkmarkError, messageOf } from "./errors.ts";

/*
 * The container of models, checkpoints and caches: a tree of JSON with typed arrays as leaves.
 *
 *   "CHALKMRK" | SHA-256 of the rest (32) | header length (uint32 LE) | header | arrays
 *
 * The header is JSON, `{kind, version, content}`. In `content`, `{"$array": type, offset, length}`
 * stands for a little-endian array, `offset` bytes after the header. Reading never runs code.
 */

const MAGIC: Uint8Array = new TextEncoder().encode("CHALKMRK");
const BODY_START: number = MAGIC.length + 32;
const HEADER_START: number = BODY_START + 4;
/** Node hashes, reads and writes at most 2 GiB in one call. */
const PIECE_BYTES: number = 2 ** 26;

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

/** A SHA-256 in progress. */
export interface Hash {
  update(bytes: Uint8Array): unknown;
  digest(): Uint8Array;
}

/** A stored file, read from its start. */
export interface ArchiveSource {
  /** How errors refer to it. */
  name: string;
  size: number;
  /** Fills `into` with the next bytes. */
  read(into: Uint8Array): unknown;
}

/** The bytes of a stored file, in pieces, so that large arrays are not copied. */
export function packArchive(
  { kind, version }: ArchiveFormat,
  content: unknown,
  hash: Hash,
): Uint8Array[] {
  const arrays: ArrayBufferView[] = [];
  let offset = 0;
  const header = new TextEncoder().encode(
    JSON.stringify({ kind, version, content }, function (key: string, json: unknown): unknown {
      const value: unknown = this[key]; // `json` has been through a Buffer's `toJSON`.
      if (typeof value === "number" && !Number.isFinite(value)) return { $number: String(value) };
      if (!ArrayBuffer.isView(value)) return json;
      const array = value as Uint8Array;
      const leaf = { $array: array[Symbol.toStringTag], offset, length: array.length };
      arrays.push(array);
      offset += array.byteLength;
      return leaf;
    }),
  );
  const body = [Uint32Array.of(header.length), header, ...arrays].flatMap(piecesOf);
  for (const piece of body) hash.update(piece);
  return [MAGIC, hash.digest(), ...body];
}

/** Reads a stored file straight into its arrays, so that it is never in memory twice. */
export async function unpackArchive(
  format: ArchiveFormat,
  { name, size, read }: ArchiveSource,
  hash: Hash,
): Promise<Archive> {
  const fill = async (array: ArrayBufferView): Promise<void> => {
    for (const piece of piecesOf(array)) {
      await read(piece);
      hash.update(piece);
    }
  };
  const start = new Uint8Array(Math.min(size, BODY_START));
  await read(start);
  if (MAGIC.some((byte, at) => byte !== start[at])) {
    throw new ChalkmarkError("wrong-kind", `${name} is not a Chalkmark ${format.kind} file.`);
  }
  const headerLength = new Uint32Array(1);
  if (size >= HEADER_START) await fill(headerLength);
  const arrayBytes = size - HEADER_START - headerLength[0];
  if (arrayBytes < 0) throw damagedFile(name, "it was cut short");
  const header = new Uint8Array(headerLength[0]);
  await fill(header);
  const { kind, version, content, arrays } = parseHeader(header, arrayBytes, name);
  for (const array of arrays) await fill(array);
  if (hash.digest().some((byte, at) => byte !== start[MAGIC.length + at])) {
    throw damagedFile(name, "its checksum does not match, so it was changed");
  }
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

/** A stored file that is already in memory. */
export function bytesSource(bytes: Uint8Array, name: string): ArchiveSource {
  let next = 0;
  const read = (into: Uint8Array): void => {
    into.set(bytes.subarray(next, next + into.length));
    next += into.length;
  };
  return { name, size: bytes.length, read };
}

/** The error for a stored file whose content is not what its format promises. */
export function damagedFile(name: string, reason: string): ChalkmarkError {
  return new ChalkmarkError("damaged-file", `${name} is damaged: ${reason}.`);
}

function piecesOf({ buffer, byteOffset, byteLength }: ArrayBufferView): Uint8Array[] {
  return Array.from({ length: Math.ceil(byteLength / PIECE_BYTES) }, (_, at) => {
    const start = at * PIECE_BYTES;
    return new Uint8Array(buffer, byteOffset + start, Math.min(PIECE_BYTES, byteLength - start));
  });
}

/** The header's content with its arrays still empty, and those arrays in the file's order. */
function parseHeader(
  bytes: Uint8Array,
  arrayBytes: number,
  name: string,
): Archive & ArchiveFormat & { arrays: ArrayBufferView[] } {
  const arrays: ArrayBufferView[] = [];
  let end = 0;
  const revive = (_: string, value: unknown): unknown => {
    if (typeof value !== "object" || value === null) return value;
    if ("$number" in value) return Number(value.$number);
    if (!("$array" in value)) return value;
    const leaf = value as { $array: keyof typeof ARRAY_TYPES; offset: number; length: number };
    if (!Object.hasOwn(ARRAY_TYPES, leaf.$array)) throw new Error("an array has an unknown type");
    if (leaf.offset !== end) throw new Error("an array is out of place");
    const type = ARRAY_TYPES[leaf.$array];
    end += leaf.length * type.BYTES_PER_ELEMENT;
    if (!(end <= arrayBytes && Number.isInteger(leaf.length))) throw new Error("it was cut short");
    return arrays[arrays.push(new type(leaf.length)) - 1];
  };
  try {
    const header = JSON.parse(new TextDecoder().decode(bytes), revive);
    if (typeof header?.kind !== "string" || !Number.isInteger(header.version)) {
      throw new Error("its header has no kind or version");
    }
    if (end < arrayBytes) throw new Error("something was added to its end");
    return { ...header, arrays };
  } catch (error) {
    throw damagedFile(
      name,
      error instanceof SyntaxError ? "its header is not JSON" : messageOf(error),
    );
  }
}
