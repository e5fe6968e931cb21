import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** The kinds of fault that a {@link BackboneError} reports. */
export type BackboneErrorCode =
  | "model-not-found"
  | "hub-refused"
  | "hub-unreachable"
  | "damaged-download"
  | "damaged-weights"
  | "missing-weights"
  | "bad-config"
  | "unknown-architecture"
  | "too-little-memory"
  | "too-little-disk"
  | "bad-option"
  | "bad-tokens";

/**
 * A model that cannot be found, read or run as asked.
 *
 * @example
 * await openBackbone("openai-community/gpt2").catch((error) => error.code); // "unknown-architecture"
 */
export class BackboneError extends ChalkmarkError {
  override readonly name: string = "BackboneError";
  declare readonly code: BackboneErrorCode;
  /** The model, file or option at fault. */
  readonly subject: string;

  constructor(code: BackboneErrorCode, subject: string, message: string, options?: ErrorOptions) {
    super(code, message, options);
    this.subject = subject;
  }
}

export function damagedWeights(path: string, reason: string): BackboneError {
  return new BackboneError(
    "damaged-weights",
    path,
    `Cannot use the weights in ${path}: ${reason}. Download or save the file again.`,
  );
}

export function badOption(option: string, problem: string): BackboneError {
  return new BackboneError("bad-option", option, `The option ${option} ${problem}.`);
}

export const checkOptions: CheckOptions = optionsChecker(
  (message, option) => new BackboneError("bad-option", option, message),
);
