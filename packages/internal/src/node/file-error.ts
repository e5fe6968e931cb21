import { ChalkmarkError, messageOf } from "../errors.ts";

const CAUSES: ReadonlyMap<unknown, string> = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["EACCES", "permission was denied"],
  ["EPERM", "permission was denied"],
  ["EISDIR", "it is a folder"],
  ["ENOTDIR", "a part of its path is a file, not a folder"],
  ["EEXIST", "a part of its path is a file, not a folder"],
  ["ENOSPC", "the disk is full"],
  ["EROFS", "the disk is read-only"],
]);

/** Puts a failure of the file system into words that name the file and the cause. */
export function fileError(action: "read" | "write", path: string, cause: unknown): ChalkmarkError {
  const reason = CAUSES.get((cause as NodeJS.ErrnoException).code) ?? messageOf(cause);
  return new ChalkmarkError(`cannot-${action}`, `Cannot ${action} ${path}: ${reason}.`, { cause });
}
