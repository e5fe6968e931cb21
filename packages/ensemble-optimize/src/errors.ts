import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/**
 * Probabilities, labels, an option or a stored combiner that cannot be used.
 *
 * @example
 * try { fitCombiner(data); } catch (error) { if (error instanceof EnsembleError) error.field; }
 */
export class EnsembleError extends ChalkmarkError {
  override readonly name: string = "EnsembleError";
  /** The argument, option or part of a combiner that is at fault. */
  readonly field: string;

  constructor(code: "bad-input" | "bad-option" | "bad-combiner", field: string, message: string) {
    super(code, message);
    this.field = field;
  }
}

export function requireOption(name: string, value: unknown, holds: boolean, rule: string): void {
  if (!holds) throw new EnsembleError("bad-option", name, `${name} must be ${rule}, not ${value}.`);
}

export function requireChoice(name: string, value: string, choices: readonly string[]): void {
  requireOption(name, value, choices.includes(value), `one of ${choices.join(", ")}`);
}

export const checkOptions: CheckOptions = optionsChecker(
  (message, option) => new EnsembleError("bad-option", option, message),
);
