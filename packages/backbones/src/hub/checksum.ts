import { createHash, type Hash } from "node:crypto";
import { createReadStream } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { basename } from "node:path";

/**
 * The hub tags a large file with its SHA-256 and a small one with its Git object id.
 * Gives the hash that reproduces `etag`, or nothing for a mirror's tag of another kind.
 */
export function hashFor(etag: string, size: number | undefined): Hash | undefined {
  if (/^[0-9a-f]{64}$/.test(etag)) return createHash("sha256");
  if (!/^[0-9a-f]{40}$/.test(etag) || size === undefined) return undefined;
  return createHash("sha1").update(`blob ${size}\0`);
}

/** Whether a cached file still has the checksum that its blob is named after. */
export async function isIntact(path: string, signal?: AbortSignal): Promise<boolean> {
  const blob = await realpath(path);
  const hash = hashFor(basename(blob), (await stat(blob)).size);
  if (!hash) return true;
  for await (const chunk of createReadStream(blob, { highWaterMark: 2 ** 20 })) {
    signal?.throwIfAborted();
    hash.update(chunk);
  }
  return hash.digest("hex") === basename(blob);
}
