import { createHash } from "node:crypto";
import { open } from "node:fs/promises";
import {
  type Archive,
  type ArchiveFormat,
  damagedFile,
  packArchive,
  unpackArchive,
} from "../archive.ts";
import { writeFileAtomic } from "./atomic.ts";
import { fileError } from "./file-error.ts";

export async function writeArchive(
  format: ArchiveFormat,
  path: string,
  content: unknown,
): Promise<void> {
  await writeFileAtomic(path, packArchive(format, content, createHash("sha256")));
}

/** Reads a stored file of any size, an array at a time. */
export async function readArchive(format: ArchiveFormat, path: string): Promise<Archive> {
  const failed = (error: unknown): never => {
    throw fileError("read", path, error);
  };
  const file = await open(path).catch(failed);
  const read = async (into: Uint8Array): Promise<void> => {
    for (let filled = 0; filled < into.length; ) {
      const { bytesRead } = await file.read(into, filled, into.length - filled).catch(failed);
      if (bytesRead === 0) throw damagedFile(path, "it was cut short");
      filled += bytesRead;
    }
  };
  try {
    const { size } = await file.stat();
    return await unpackArchive(format, { name: path, size, read }, createHash("sha256"));
  } finally {
    await file.close();
  }
}
