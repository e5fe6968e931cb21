import { isChalkmarkError } from "@chalkmark/internal";

/** For `catch`, where a file that cannot be read that way is no fault. A bug is still thrown. */
export function unreadable(error: unknown): undefined {
  if (!isChalkmarkError(error)) throw error;
  return undefined;
}
