import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** The kinds of fault that this package reports. */
export type OnnxGradErrorCode =
  | "bad-graph"
  | "bad-feed"
  | "bad-option"
  | "bad-state"
  | "bad-model"
  | "runtime-missing"
  | "telemetry-on"
  | "device-unavailable"
  | "run-failed"
  | "not-finite";

/**
 * A fault in a graph, its inputs, its options or the runtime.
 *
 * @example
 * if (error instanceof OnnxGradError && error.code === "runtime-missing") useFallback();
 */
export class OnnxGradError extends ChalkmarkError {
  override readonly name: string = "OnnxGradError";
  declare readonly code: OnnxGradErrorCode;
  /** The operator, input, parameter, option, device or file at fault. */
  readonly subject: string;

  constructor(code: OnnxGradErrorCode, subject: string, message: string, options?: ErrorOptions) {
    super(code, message, options);
    this.subject = subject;
  }
}

/** Throws unless an option's value is `valid`. `expected` completes "must be …". */
export function checkOption(name: string, value: unknown, valid: boolean, expected: string): void {
  if (!valid)
    throw new OnnxGradError("bad-option", name, `${name} must be ${expected}, not ${value}.`);
}

/** The error for an operator that cannot take the tensors it was given. */
export function graphError(operator: string, reason: string): OnnxGradError {
  return new OnnxGradError("bad-graph", operator, `${operator}: ${reason}.`);
}

export const checkOptions: CheckOptions = optionsChecker(
  (message, option) => new OnnxGradError("bad-option", option, message),
);
