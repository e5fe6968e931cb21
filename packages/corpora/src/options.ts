import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** An unknown option is no fault of a file's, so its error is not a `CorporaError`. */
export const checkOptions: CheckOptions = optionsChecker(
  (message: string) => new ChalkmarkError("bad-option", message),
);
