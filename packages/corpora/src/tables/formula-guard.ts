import type { Options } from "csv-stringify";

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

/** Guards a cell of a file that was read, which keeps the form `="007"` if it had it. */
export function guardAgain(text: string): string {
  return QUOTED_CONSTANT.test(text) ? text : guard(unguard(text));
}

/** Semicolons and tabs are always quoted: a spreadsheet that splits on them would bare a formula. */
export function csvStyle(delimiter: string, quoteAll: boolean = false): Options {
  return {
    delimiter,
    quoted_match: /[\r\n\t;]/,
    quoted: quoteAll,
    quoted_empty: quoteAll || undefined,
  };
}
