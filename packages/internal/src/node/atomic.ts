import { randomBytes } from "node:crypto";
import { type Channel, channel } from "node:diagnostics_channel";
import type { Stats } from "node:fs";
import { mkdir, open, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { fileError } from "./file-error.ts";
import { realLocation } from "./real-location.ts";

type Chunk = string | Uint8Array;
type Content = Chunk | Iterable<Chunk> | AsyncIterable<Chunk>;

/** A write that has begun, as `watchWrites` shows it. A watcher may add to the two lists. */
export interface PendingWrite {
  /** The file to be replaced: absolute, with every link resolved. */
  target: string;
  /** The hidden file that holds the new content meanwhile. */
  partial: string;
  /** Run when the content is whole. One that throws leaves the target as it was. */
  beforeReplacing: (() => Promise<void>)[];
  /** Run when the write is over, however it went. */
  afterwards: (() => void)[];
}

/** How the name of an unfinished file ends: the id of its process, and a random part. */
const PARTIAL_SUFFIX: RegExp = /^(\d+)-[0-9a-f]{8}\.tmp$/;
/** Each package bundles its own copy of this file, and a channel is shared by all of them. */
const WRITES: Channel = channel("chalkmark:write");

/** Shows an application each write of this thread as it begins. Returns the way to stop. */
export function watchWrites(watcher: (write: PendingWrite) => void): () => void {
  const listener = (write: unknown): void => watcher(write as PendingWrite);
  WRITES.subscribe(listener);
  return () => void WRITES.unsubscribe(listener);
}

/**
 * Writes beside `path` and renames, so a reader finds the old file or the whole new one. The new
 * file has the old one's mode and, where the system allows, its owner. A symbolic link stays, and
 * what it leads to is written. Makes missing folders. If the chunks' source throws, nothing is
 * left behind. A process that is killed leaves a hidden file, which the next write removes.
 */
export async function writeFileAtomic(path: string, content: Content): Promise<void> {
  try {
    const old = await stat(path).catch(() => undefined);
    // A device or a pipe, such as /dev/null, must not be replaced by a file.
    if (old && !old.isFile()) await writeFile(path, content);
    else await replace(await realLocation(path), old, content);
  } catch (error) {
    throw error instanceof Error && "syscall" in error ? fileError("write", path, error) : error;
  }
}

async function replace(target: string, old: Stats | undefined, content: Content): Promise<void> {
  // Cut short, so that a name near the system's limit of 255 bytes leaves room for the rest.
  const [folder, prefix] = [dirname(target), `.${[...basename(target)].slice(0, 56).join("")}.`];
  const partial = join(folder, `${prefix}${process.pid}-${randomBytes(4).toString("hex")}.tmp`);
  const write: PendingWrite = { target, partial, beforeReplacing: [], afterwards: [] };
  WRITES.publish(write);
  try {
    await mkdir(folder, { recursive: true });
    // Tidying must not fail the write: the folder may be unlistable, or the file another user's.
    await removeAbandoned(folder, prefix).catch(() => undefined);
    await fill(partial, old, content);
    for (const step of write.beforeReplacing) await step();
    await rename(partial, target);
  } catch (error) {
    await rm(partial, { force: true }).catch(() => undefined);
    throw error;
  } finally {
    for (const step of write.afterwards) step();
  }
}

async function fill(path: string, old: Stats | undefined, content: Content): Promise<void> {
  const file = await open(path, "wx", old ? 0o600 : 0o666);
  try {
    if (old) {
      // Only root may give a file away, and some disks have neither owners nor modes.
      await file.chown(-1, old.gid).catch(() => undefined);
      await file.chmod(old.mode & 0o777).catch(() => undefined);
      await file.chown(old.uid, -1).catch(() => undefined);
    }
    await writeFile(file, content);
    await file.sync();
  } finally {
    await file.close();
  }
}

async function removeAbandoned(folder: string, prefix: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const writer = name.startsWith(prefix) && PARTIAL_SUFFIX.exec(name.slice(prefix.length));
    if (writer && isDead(Number(writer[1]))) await rm(join(folder, name), { force: true });
  }
}

/** Whether no process of this machine has that id. */
export function isDead(pid: number): boolean {
  try {
    process.kill(pid, 0); // Signal 0 sends nothing. It only asks whether the process exists.
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}
