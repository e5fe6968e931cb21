import { createHash } from "node:crypto";
import { join } from "node:path";
import { type ArchiveFormat, isChalkmarkError } from "@chalkmark/internal";
import { readArchive, writeArchive } from "@chalkmark/internal/node";

/** Raise the version when a member's results change for the same settings: it is in every key. */
const FORMAT: ArchiveFormat = { kind: "cached result", version: 1 };

/** A file name for the result of the work that `key` describes in full. */
export function cacheName(label: string, key: readonly unknown[]): string {
  const hash = createHash("sha256").update(String(FORMAT.version));
  for (const part of key) hash.update(`${JSON.stringify(part)}\n`);
  return `${label.replace(/[^\w-]+/g, "-")}-${hash.digest("hex").slice(0, 16)}`;
}

/** The stored result, or nothing where it is missing or damaged and the work must be done again. */
export async function readCached<Result>(
  folder: string,
  name: string,
  format: ArchiveFormat = FORMAT,
): Promise<Result | undefined> {
  try {
    return (await readArchive(format, join(folder, `${name}.cache`))).content as Result;
  } catch (error) {
    if (isChalkmarkError(error)) return undefined;
    throw error;
  }
}

/** Does the work once: a later call with the same folder and name reads its result. */
export async function cached<Result>(
  folder: string,
  name: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const stored = await readCached<Result>(folder, name);
  if (stored !== undefined) return stored;
  const result = await work();
  await writeArchive(FORMAT, join(folder, `${name}.cache`), result);
  return result;
}
