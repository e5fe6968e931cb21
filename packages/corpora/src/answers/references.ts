import { isObject, objectOrEmpty } from "@chalkmark/internal";
import { CorporaError, type Place } from "../errors.ts";
import { jsonIn } from "../files/json.ts";
import { LIMITS } from "../limits.ts";
import { type Cell, cellText, FormattedNumber } from "../tables/cell.ts";
import { headerName } from "../tables/roles.ts";
import { cellPlace, rowPlace, type Table, type TableRow } from "../tables/types.ts";
import { modelText } from "../text.ts";
import { SPREADSHEET_ERROR } from "./answer-text.ts";

const PYTHON_STRING: RegExp = /'((?:[^'\\]|\\.)*)'|"((?:[^"\\]|\\.)*)"/g;

/** Reads the reference answers in some of a row's columns, without blanks or repeats. */
export function referenceReader(
  table: Table,
): (row: TableRow, columns: readonly number[]) => string[] {
  // A bar is ordinary text, as in |x|, unless the header promises several answers.
  const plural = table.columns.map((header) => /s$/.test(headerName(header)));
  return ({ number, cells }: TableRow, columns: readonly number[]): string[] => {
    const where = { file: table.name, place: rowPlace(table, number) };
    const texts = columns.flatMap((at) =>
      listed(cells[at], plural[at], where).map((item) => {
        const text = modelText(item, "a reference answer", where, LIMITS.referenceLength);
        if (!SPREADSHEET_ERROR.test(text)) return text;
        const reason = `the reference answer is ${text}, a formula's error. Mend the formula, or type the answer.`;
        throw new CorporaError(
          "no-reference",
          { ...where, place: cellPlace(table, number, at) },
          reason,
        );
      }),
    );
    return [...new Set(texts)].filter((text) => text !== "");
  };
}

/** References as one cell, which `referenceReader` reads back. */
export function referenceCell(references: string[]): Cell {
  return references.length > 1 ? references : (references[0] ?? "");
}

function listed(cell: Cell, plural: boolean, where: Place): string[] {
  if (Array.isArray(cell)) return cell.flatMap((item) => listed(item, false, where));
  if (isObject(cell) && !(cell instanceof FormattedNumber)) {
    if (typeof cell.text === "string") return [cell.text];
    // A rubric is one scheme, with a line for each of its levels or points.
    const lines = Object.entries(cell);
    if (lines.every(([, value]) => typeof value !== "object" || Array.isArray(value)))
      return [lines.map(rubricLine).join("\n")];
    throw new CorporaError(
      "bad-record",
      where,
      "a reference answer must be text, a list of texts, or a rubric with a text for each level.",
    );
  }
  const text = modelText(cellText(cell), "a reference answer", where);
  const rubric = writtenRubric(text);
  if (rubric) return listed(rubric, false, where);
  return writtenList(text) ?? (plural ? text.split(/ \|\|? |\|\|/) : [text]);
}

function rubricLine([name, value]: [string, unknown]): string {
  return `${name}: ${([value].flat() as Cell[]).map(cellText).join("; ")}`;
}

/** A rubric that has been saved into one cell as JSON. */
function writtenRubric(text: string): object | undefined {
  const parsed = objectOrEmpty(/^\{\s*"/.test(text) && jsonIn(text));
  const values = Object.values(parsed);
  // The answer to a question about JSON is seldom made of sentences.
  const hasProse = values.some((value) => typeof value === "string" && /\S \S+ \S/.test(value));
  return values.length > 1 && hasProse ? parsed : undefined;
}

/** A list of texts saved into one cell, as JSON or as pandas does: `['a', "b's"]`. */
function writtenList(text: string): string[] | undefined {
  if (!/^\[\s*['"]/.test(text)) return undefined;
  const parsed = jsonIn(text) as unknown[] | undefined;
  if (parsed) return parsed.every((item) => typeof item === "string") ? parsed : undefined;
  if (!/^\[[\s,]*\]$/.test(text.replace(PYTHON_STRING, ""))) return undefined;
  return Array.from(text.matchAll(PYTHON_STRING), ([, single, double]) =>
    (single ?? double).replace(/\\(.)/g, (_, next: string) => (next === "n" ? "\n" : next)),
  );
}
