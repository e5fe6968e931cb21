import { ChalkmarkError } from "@chalkmark/internal";

/** A mark, a maximum or a scheme that cannot be used. The message names the answer at fault. */
export class MarkingError extends ChalkmarkError {
  override readonly name: string = "MarkingError";
}
