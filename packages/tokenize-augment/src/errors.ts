import { ChalkmarkError, type CheckOptions, optionsChecker } from "@chalkmark/internal";

/** The kinds of fault that this package reports. */
export type TokenizeErrorCode = "no-tokenizer" | "bad-tokenizer" | "bad-input" | "bad-option";

/** Where a fault lies. */
export interface TokenizeErrorPlace {
  file?: string;
  /** The index of the input, from 0. */
  row?: number;
  option?: string;
}

/**
 * A tokenizer that cannot be read, or an input or option that cannot be used.
 *
 * @example
 * if (error instanceof TokenizeError && error.code === "bad-input") skip(error.row);
 */
export class TokenizeError extends ChalkmarkError {
  override readonly name: string = "TokenizeError";
  declare readonly code: TokenizeErrorCode;
  readonly file: string | undefined;
  readonly row: number | undefined;
  readonly option: string | undefined;

  constructor(code: TokenizeErrorCode, message: string, place: TokenizeErrorPlace = {}) {
    super(code, message);
    this.file = place.file;
    this.row = place.row;
    this.option = place.option;
  }
}

export function checkCount(option: string, value: number): void {
  if (Number.isInteger(value) && value > 0) return;
  const message = `${option} must be a whole number above 0, not ${value}.`;
  throw new TokenizeError("bad-option", message, { option });
}

/** A template joins its texts to others, where anything else would be spelt out as a word. */
export function checkText(field: string, value: unknown): void {
  if (typeof value === "string") return;
  const found = value === null || value === undefined ? value : `of type ${typeof value}`;
  throw new TokenizeError("bad-input", `The ${field} must be a string, and is ${found}.`);
}

export function checkTexts(field: string, values: unknown): void {
  if (!Array.isArray(values)) {
    throw new TokenizeError("bad-input", `The ${field} must be an array of strings.`);
  }
  for (const [index, value] of values.entries()) checkText(`text ${index} of the ${field}`, value);
}

export const checkOptions: CheckOptions = optionsChecker(
  (message, option) => new TokenizeError("bad-option", message, { option }),
);
