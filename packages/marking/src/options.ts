import { type CheckOptions, optionsChecker } from "@chalkmark/internal";
import { MarkingError } from "./errors.ts";

export const checkOptions: CheckOptions = optionsChecker(
  (message: string) => new MarkingError("bad-option", message),
);
