import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** The kinds of fault that this package reports. */
export type PoolingErrorCode =
  "bad-shape" | "bad-mask" | "empty-row" | "bad-option" | "missing-weight";

/**
 * Hidden states, a mask, weights or an option that cannot be used.
 *
 * @example
 * if (error instanceof PoolingError && error.code === "empty-row") skip(error.row);
 */
export class PoolingError extends ChalkmarkError {
  override readonly name: string = "PoolingError";
  declare readonly code: PoolingErrorCode;
  /** The row of the batch at fault, counted from 0, if one is. */
  readonly row?: number;

  constructor(code: PoolingErrorCode, message: string, row?: number) {
    super(code, message);
    this.row = row;
  }
}

export const checkOptions: CheckOptions = optionsChecker(
  (message) => new PoolingError("bad-option", message),
);
