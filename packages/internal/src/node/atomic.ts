import { randomBytes } from "node:crypto";
import { mkdir, open, readdir, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileError } from "./file-error.ts";

type Chunk = string | Uint8Array;

/** How the name of an unfinished file ends: the id of its process, and a random part. */
const PARTIAL_SUFFIX: RegExp = /^(\d+)-[0-9a-f]{8}\.tmp$/;

/**
 * Writes beside `path` and renames, so a reader finds the old file or the whole new one.
 * Makes missing folders. If the chunks' source throws, nothing is left behind. A process that is
 * killed leaves a hidden file, which the next write of the same path removes.
 */
export async function writeFileAtomic(
  path: string,
  content: Chunk | Iterable<Chunk> | AsyncIterable<Chunk>,
): Promise<void> {
  const [folder, prefix] = [dirname(path), `.${basename(path)}.`];
  const partial = join(folder, `${prefix}${process.pid}-${randomBytes(4).toString("hex")}.tmp`);
  try {
    await mkdir(folder, { recursive: true });
    // Tidying must not fail the write: the folder may be unlistable, or the file another user's.
    await removeAbandoned(folder, prefix).catch(() => undefined);
    const file = await open(partial, "wx");
    try {
      await writeFile(file, content);
      await file.sync();
    } finally {
      await file.close();
    }
    await rename(partial, path);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw error instanceof Error && "syscall" in error ? fileError("write", path, error) : error;
  }
}

async function removeAbandoned(folder: string, prefix: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const writer = name.startsWith(prefix) && PARTIAL_SUFFIX.exec(name.slice(prefix.length));
    if (writer && isDead(Number(writer[1]))) await rm(join(folder, name), { force: true });
  }
}

function isDead(pid: number): boolean {
  try {
    process.kill(pid, 0); // Signal 0 sends nothing. It only asks whether the process exists.
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
