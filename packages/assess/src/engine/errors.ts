import { ChalkmarkError } from "@chalkmark/internal";

/** Rows, options or a model that cannot serve. `code` tells the kinds apart. */
export class AssessError extends ChalkmarkError {
  override readonly name: string = "AssessError";
}
