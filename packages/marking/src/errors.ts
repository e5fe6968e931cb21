import { ChalkmarkError, isChalkmarkError } from "@chalkmark/internal";

/** A mark, a maximum or a scheme that cannot be used. The message names the answer at fault. */
export class MarkingError extends ChalkmarkError {
  override readonly name: string = "MarkingError";
}

/** For `catch`, where a file that cannot be read that way is no fault. A bug is still thrown. */
export function unreadable(error: unknown): undefined {
  if (!isChalkmarkError(error)) throw error;
  return undefined;
}
