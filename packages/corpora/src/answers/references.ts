import { CorporaError, type Place } from "../errors.ts";
import { isObject } from "../files/json.ts";
import { type Cell, cellText, FormattedNumber } from "../tables/cell.ts";
import { headerName } from "../tables/roles.ts";
import { modelText } from "../text.ts";

const PYTHON_STRING: RegExp = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;

/** Reads a row's reference answers from its reference columns, without blanks or repeats. */
export function referenceReader(
  headers: readonly string[],
  columns: readonly number[],
): (cells: readonly Cell[], where: Place) => string[] {
  // A bar is ordinary text, as in |x|, unless the header promises several answers.
  const plural = columns.map((at) => /s$/.test(headerName(headers[at])));
  return (cells: readonly Cell[], where: Place): string[] => {
    const texts = columns
      .flatMap((at, index) => listed(cells[at], plural[index], where))
      .map((text) => modelText(text, "a reference answer", where));
    return [...new Set(texts)].filter((text) => text !== "");
  };
}

/** References as one cell, which `referenceReader` reads back. */
export function referenceCell(references: string[]): Cell {
  return references.length === 1 ? references[0] : references;
}

function listed(cell: Cell, plural: boolean, where: Place): string[] {
  if (Array.isArray(cell)) return cell.flatMap((item) => listed(item, false, where));
  if (isObject(cell) && !(cell instanceof FormattedNumber)) {
    if (typeof cell.text === "string") return [cell.text];
    throw new CorporaError(
      "bad-record",
      where,
      "a reference answer must be text or a list of texts.",
    );
  }
  const text = modelText(cellText(cell), "a reference answer", where);
  return writtenList(text) ?? (plural ? text.split(/ \|\|? |\|\|/) : [text]);
}

/** A list of texts saved into one cell, as JSON or as pandas does: `['a', "b's"]`. */
function writtenList(text: string): string[] | undefined {
  if (!/^\[\s*['"]/.test(text)) return undefined;
  try {
    const parsed: unknown[] = JSON.parse(text);
    return parsed.every((item) => typeof item === "string") ? parsed : undefined;
  } catch {
    if (!/^\[[\s,]*\]$/.test(text.replace(PYTHON_STRING, ""))) return undefined;
    return Array.from(text.matchAll(PYTHON_STRING), ([, single, double]) =>
      (single ?? double).replace(/\\(.)/g, (_, next: string) => (next === "n" ? "\n" : next)),
    );
  }
}
