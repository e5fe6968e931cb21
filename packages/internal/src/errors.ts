const BRAND: symbol = Symbol.for("chalkmark.error");

/** A fault that the caller can mend: bad input, a wrong option, a missing file. Never a bug. */
export class ChalkmarkError extends Error {
  override readonly name: string = "ChalkmarkError";
  /** A stable, kebab-case name for the kind of fault. */
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, BRAND, { value: true });
  }
}

/** Each package bundles its own copy of the class, so `instanceof` cannot tell across packages. */
export function isChalkmarkError(error: unknown): error is ChalkmarkError {
  return error instanceof Error && BRAND in error;
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
