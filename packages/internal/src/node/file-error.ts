import { ChalkmarkError, messageOf } from "../errors.ts";

const CAUSES: ReadonlyMap<unknown, string> = new Map([
  ["ENOENT", "there is no such file or folder"],
  ["EACCES", "permission was denied"],
  ["EPERM", "permission was denied, or another program has it open"],
  ["EISDIR", "it is a folder"],
  ["ENOTDIR", "a part of its path is a file, not a folder"],
  ["EEXIST", "a part of its path is a file, not a folder"],
  ["ENOSPC", "the disk is full"],
  ["EDQUOT", "the disk quota is used up"],
  ["EFBIG", "it would pass the system's limit on the size of a file"],
  ["EBUSY", "another program, such as Excel, has it open. Close it and try again"],
  ["ELOOP", "its links lead in a circle"],
  ["ENAMETOOLONG", "its name is too long"],
  ["EROFS", "the disk is read-only"],
]);

/** Puts a failure of the file system into words that name the file and the cause. */
export function fileError(action: "read" | "write", path: string, cause: unknown): ChalkmarkError {
  const reason = CAUSES.get((cause as NodeJS.ErrnoException).code) ?? messageOf(cause);
  return new ChalkmarkError(`cannot-${action}`, `Cannot ${action} ${path}: ${reason}.`, { cause });
}
