import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** The kinds of fault that a {@link FineTuneError} reports. */
export type FineTuneErrorCode =
  "bad-option" | "bad-input" | "bad-state" | "other-checkpoint" | "closed";

/**
 * Data, settings or a stored file that cannot be trained on or used.
 *
 * @example
 * if (error instanceof FineTuneError && error.code === "other-checkpoint") await rm(error.subject);
 */
export class FineTuneError extends ChalkmarkError {
  override readonly name: string = "FineTuneError";
  declare readonly code: FineTuneErrorCode;
  /** The option, head or file at fault. */
  readonly subject: string;

  constructor(code: FineTuneErrorCode, subject: string, message: string) {
    super(code, message);
    this.subject = subject;
  }
}

export function badOption(option: string, problem: string): FineTuneError {
  return new FineTuneError("bad-option", option, `The option ${option} ${problem}.`);
}

export const checkOptions: CheckOptions = optionsChecker(
  (message, option) => new FineTuneError("bad-option", option, message),
);
