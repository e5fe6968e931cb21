import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/**
 * Files that cannot be scored against each other, or an option that does not suit them.
 *
 * @example
 * await scoreFiles("gold.csv", "run.csv").catch((error) => [error.code, error.file]);
 * // ["missing-id", "run.csv"]
 */
export class ScoringError extends ChalkmarkError {
  override readonly name: string = "ScoringError";
  readonly file: string | undefined;

  constructor(code: string, file: string | undefined, reason: string) {
    super(code, file === undefined ? reason : `${file}: ${reason}`);
    this.file = file;
  }
}

export function badOption(message: string): ScoringError {
  return new ScoringError("bad-option", undefined, message);
}

export const checkOptions: CheckOptions = optionsChecker(badOption);
