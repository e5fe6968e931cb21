import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** The kinds of fault that a `SplitError` reports. */
export type SplitErrorCode = "bad-option" | "bad-value" | "length-mismatch" | "too-few";

/**
 * Data that cannot be split as asked.
 *
 * @example
 * try { groupKFold({ groups: ["a", "b"], folds: 3 }); } catch (error) { error.found; error.needed; } // 2, 3
 */
export class SplitError extends ChalkmarkError {
  override readonly name: string = "SplitError";
  declare readonly code: SplitErrorCode;
  /** For "too-few": how many rows, groups, questions or domains there are, and must be. */
  readonly found?: number;
  readonly needed?: number;
  /** The row at fault, counted from 0. */
  readonly row?: number;

  constructor(
    code: SplitErrorCode,
    message: string,
    details: { found?: number; needed?: number; row?: number } = {},
  ) {
    super(code, message);
    this.found = details.found;
    this.needed = details.needed;
    this.row = details.row;
  }
}

export const checkOptions: CheckOptions = optionsChecker(
  (message) => new SplitError("bad-option", message),
);
