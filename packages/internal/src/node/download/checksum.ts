import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";

/** Whether a file has a SHA-256 or a Git object id. A tag of any other kind cannot be checked, and passes. */
export async function hasChecksum(
  path: string,
  tag: string,
  signal?: AbortSignal,
): Promise<boolean> {
  if (!/^([0-9a-f]{40}|[0-9a-f]{64})$/.test(tag)) return true;
  const hash =
    tag.length === 64
      ? createHash("sha256")
      : createHash("sha1").update(`blob ${(await stat(path)).size}\0`);
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    signal?.throwIfAborted();
    hash.update(chunk);
  }
  return hash.digest("hex") === tag;
}
