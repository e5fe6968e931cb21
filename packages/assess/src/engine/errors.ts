import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** Rows, options or a model that cannot serve. `code` tells the kinds apart. */
export class AssessError extends ChalkmarkError {
  override readonly name: string = "AssessError";
}

export const checkOptions: CheckOptions = optionsChecker(
  (message) => new AssessError("bad-option", message),
);
