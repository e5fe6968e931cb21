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

/**
 * Names one of the caller's options in an error or a warning, in a form that an application can
 * find again with `rewordOptions`. A dot leads to an entry of the option.
 *
 * @example
 * `Name it with ${option("columns.answer", "HEADER")}.`;
 * // Name it with the option `columns.answer = HEADER`.
 */
export function option(name: string, value?: string | number | boolean): string {
  return `the option \`${name}${value === undefined ? "" : ` = ${value}`}\``;
}

/** An option as a message names it. */
export interface NamedOption {
  name: string;
  entry?: string;
  value?: string;
}

/** Puts each `option` of a message into an application's own words, such as a flag. */
export function rewordOptions(message: string, reword: (named: NamedOption) => string): string {
  return message.replace(
    /the option `(\w+)(?:\.([^`=]+?))?(?: = ([^`]*))?`/g,
    (_, name, entry, value) => reword({ name, entry, value }),
  );
}
