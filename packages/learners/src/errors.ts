import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/**
 * Training data, an option or a stored model that cannot be used.
 *
 * @example
 * try { predict(model, features); } catch (error) { if (error instanceof LearnerError) error.field; }
 */
export class LearnerError extends ChalkmarkError {
  override readonly name: string = "LearnerError";
  /** The argument, option or part of a model that is at fault. */
  readonly field: string;

  constructor(code: "bad-input" | "bad-option" | "bad-model", field: string, message: string) {
    super(code, message);
    this.field = field;
  }
}

const RULES = {
  "above 0": (value: number): boolean => value > 0,
  "0 or more": (value: number): boolean => value >= 0,
  "above 0 and at most 1": (value: number): boolean => value > 0 && value <= 1,
  "from 0 to below 1": (value: number): boolean => value >= 0 && value < 1,
  "a whole number above 0": (value: number): boolean => Number.isInteger(value) && value > 0,
  "from 2 to 256": (value: number): boolean => Number.isInteger(value) && value > 1 && value < 257,
} as const;

/** Throws unless every one of the named options is finite and keeps to the rule. */
export function requireOptions(rule: keyof typeof RULES, options: Record<string, number>): void {
  for (const [name, value] of Object.entries(options)) {
    if (!Number.isFinite(value) || !RULES[rule](value)) {
      throw new LearnerError("bad-option", name, `${name} must be ${rule}, not ${value}.`);
    }
  }
}

export const checkOptions: CheckOptions = optionsChecker(
  (message, option) => new LearnerError("bad-option", option, message),
);
