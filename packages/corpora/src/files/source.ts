import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { fileError } from "@chalkmark/internal/node";
import { CorporaError } from "../errors.ts";
import { checkSize, LIMITS } from "../limits.ts";

/** A path, or the bytes of a file with its name, such as an upload. */
export type Source = string | { name: string; bytes: Uint8Array };

/** What every reader accepts. */
export interface ReadOptions {
  /** Told of whatever was guessed, skipped or mended while reading. */
  onWarning?: (message: string) => void;
  /** The encoding of a text file that is not UTF-8, UTF-16 or Windows-1252, such as `shift_jis`. */
  encoding?: string;
  /** Stops the reading, which then throws the signal's reason. */
  signal?: AbortSignal;
}

/** A file that can be read any number of times. It holds nothing open in between. */
export interface InputFile {
  name: string;
  /** The first chunk, for telling formats apart. */
  head: Buffer;
  size: number;
  chunks(): AsyncIterable<Buffer> | Iterable<Buffer>;
  /** The whole content, refused past the size limit. */
  bytes(): Promise<Buffer>;
}

const CHUNK_BYTES: number = 2 ** 16;

export function nameOf(source: Source): string {
  return typeof source === "string" ? source : source.name;
}

export async function isFolder(source: Source): Promise<boolean> {
  if (typeof source !== "string") return false;
  return (await stat(source).catch(() => undefined))?.isDirectory() ?? false;
}

/** Opens a source, and unpacks it if it is gzipped. */
export async function openFile(source: Source): Promise<InputFile> {
  const file =
    typeof source === "string" ? await diskFile(source) : memoryFile(source.name, source.bytes);
  return file.head[0] === 0x1f && file.head[1] === 0x8b ? unpackGzip(file) : file;
}

export function memoryFile(name: string, data: Uint8Array): InputFile {
  const bytes = Buffer.from(data.buffer, data.byteOffset, data.byteLength);
  return {
    name,
    head: bytes.subarray(0, CHUNK_BYTES),
    size: bytes.length,
    *chunks(): Generator<Buffer> {
      for (let at = 0; at < bytes.length; at += CHUNK_BYTES) {
        yield bytes.subarray(at, at + CHUNK_BYTES);
      }
    },
    async bytes(): Promise<Buffer> {
      checkSize(name, bytes.length, "fileBytes");
      return bytes;
    },
  };
}

async function diskFile(path: string): Promise<InputFile> {
  const stats = await stat(path).catch((error: unknown) => {
    throw fileError("read", path, error);
  });
  // A pipe can be read only once.
  if (!stats.isFile()) return memoryFile(path, await gather(path, diskChunks(path)));
  return {
    name: path,
    head: await gather(path, diskChunks(path, CHUNK_BYTES - 1)),
    size: stats.size,
    chunks: (): AsyncIterable<Buffer> => diskChunks(path),
    async bytes(): Promise<Buffer> {
      checkSize(path, stats.size, "fileBytes");
      return gather(path, diskChunks(path));
    },
  };
}

async function* diskChunks(path: string, end?: number): AsyncGenerator<Buffer> {
  try {
    yield* createReadStream(path, { highWaterMark: CHUNK_BYTES, end });
  } catch (error) {
    throw fileError("read", path, error);
  }
}

async function gather(name: string, chunks: AsyncIterable<Buffer>): Promise<Buffer> {
  const gathered: Buffer[] = [];
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    checkSize(name, size, "fileBytes");
    gathered.push(chunk);
  }
  return Buffer.concat(gathered);
}

async function unpackGzip(file: InputFile): Promise<InputFile> {
  const options = { maxOutputLength: LIMITS.unpackedBytes };
  const bytes = await promisify(gunzip)(await file.bytes(), options).catch((cause: unknown) => {
    if (cause instanceof RangeError) checkSize(file.name, Infinity, "unpackedBytes");
    const reason = "this gzip file is damaged or cut short. Copy or download it again.";
    throw new CorporaError("damaged-file", { file: file.name }, reason, { cause });
  });
  return memoryFile(file.name, bytes);
}

/** Gives each warning once, however many times a file is read. */
export function warningOnce<Options extends ReadOptions>(options: Options): Options {
  const given = new Set<string>();
  const onWarning = (message: string): void => {
    if (!given.has(message)) options.onWarning?.(message);
    given.add(message);
  };
  return { ...options, onWarning };
}
