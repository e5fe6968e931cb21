import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** The kinds of fault that an `AssignmentError` reports. */
export type AssignmentErrorCode =
  "bad-option" | "bad-value" | "infeasible" | "too-many-classes" | "too-many-rows";

/**
 * A matrix or a constraint that allows no assignment.
 *
 * @example
 * try { assign([[1], [1]], { groups: ["a", "a"] }); } catch (error) { error.code; error.group; }
 * // "too-many-rows", "a"
 */
export class AssignmentError extends ChalkmarkError {
  override readonly name: string = "AssignmentError";
  declare readonly code: AssignmentErrorCode;
  /** The row at fault, counted from 0. */
  readonly row?: number;
  /** The group at fault. */
  readonly group?: string | number;

  constructor(
    code: AssignmentErrorCode,
    message: string,
    place: { row?: number; group?: string | number } = {},
  ) {
    super(code, message);
    this.row = place.row;
    this.group = place.group;
  }
}

export const checkOptions: CheckOptions = optionsChecker(
  (message) => new AssignmentError("bad-option", message),
);
