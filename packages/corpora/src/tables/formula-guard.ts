const FORMULA: RegExp = /^'*(?:\s*[=+\-@]|[\t\r])/;
const PLAIN_NUMBER: RegExp = /^[+-](?:\d+(?:[.,]\d*)?|\.\d+)(?:e[+-]?\d+)?%?$/i;
/** How gradebooks export `007` so that a spreadsheet keeps its zeros: `="007"`. */
const QUOTED_CONSTANT: RegExp = /^="([^"]*)"$/;

/** Puts an apostrophe before text that a spreadsheet would run, or that looks guarded already. */
export function guard(text: string): string {
  return FORMULA.test(text) && !PLAIN_NUMBER.test(text) ? `'${text}` : text;
}

/** Undoes `guard`. */
export function unguard(text: string): string {
  if (text.startsWith("'")) return FORMULA.test(text) ? text.slice(1) : text;
  return text.startsWith("=") ? text.replace(QUOTED_CONSTANT, "$1") : text;
}
