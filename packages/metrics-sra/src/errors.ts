import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** The kinds of fault that a `MetricsError` reports. */
export type MetricsErrorCode =
  | "bad-option"
  | "bad-value"
  | "empty"
  | "extra-id"
  | "length-mismatch"
  | "missing-id"
  | "repeated-id"
  | "unknown-label";

/**
 * Input that cannot be scored.
 *
 * @example
 * try { joinOnId(["a", "b"], ["a"]); } catch (error) { error.code; error.ids; } // "missing-id", ["b"]
 */
export class MetricsError extends ChalkmarkError {
  override readonly name: string = "MetricsError";
  declare readonly code: MetricsErrorCode;
  /** The row at fault, counted from 0. */
  readonly row?: number;
  /** Every id at fault. */
  readonly ids?: readonly (string | number)[];

  constructor(
    code: MetricsErrorCode,
    message: string,
    place: { row?: number; ids?: readonly (string | number)[] } = {},
  ) {
    super(code, message);
    this.row = place.row;
    this.ids = place.ids;
  }
}

export const checkOptions: CheckOptions = optionsChecker(
  (message) => new MetricsError("bad-option", message),
);
