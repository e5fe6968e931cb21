import { CorporaError, type Place, quote } from "../../errors.ts";
import { childrenOf, findAll, textOf, type XmlElement } from "../../files/xml.ts";
import { checkCount } from "../../limits.ts";
import { type Cell, isBlank } from "../cell.ts";
import type { TableRow } from "../types.ts";
import { unescapeText } from "./escapes.ts";
import { type RichText, richText, standingText } from "./rich-text.ts";
import type { Sheet, Workbook } from "./workbook.ts";

/** A formula that refers to a cell or calls a function, as an answer such as "=mc^2" does not. */
const COMPUTED: RegExp = /\b[A-Z]{1,3}\$?\d+\b|[A-Z]{2}\(/;

export interface SheetContent {
  /** The filled rows. Their cells are sparse, so a far-off one costs nothing. */
  rows: TableRow[];
  /** The cells that had words struck out. */
  struck: Set<string>;
  /** For each column, the first row whose formula was saved without its value. */
  unsaved: Map<number, number>;
  /** By row, the last column with a formula or struck-out words, which may both read as blank. */
  occupied: Map<number, number>;
}

export async function readSheet(workbook: Workbook, sheet: Sheet): Promise<SheetContent> {
  const { rows, struck, unsaved, occupied }: SheetContent = {
    rows: [],
    struck: new Set(),
    unsaved: new Map(),
    occupied: new Map(),
  };
  let number = 0;
  const take = (row: XmlElement): void => {
    number = Number(row.attributes.r) || number + 1;
    const cells: Cell[] = [];
    let column = -1;
    for (const element of findAll(row.children, "c")) {
      column = element.attributes.r ? address(element.attributes.r).column : column + 1;
      const cell = readCell(element, workbook, () => {
        struck.add(cellName(number, column));
        occupied.set(number, column);
      });
      const [formula] = childrenOf(element, "f");
      if (formula) occupied.set(number, column);
      if (formula && isUnsaved(element, formula) && !unsaved.has(column))
        unsaved.set(column, number);
      if (cell === undefined || cell === "") continue;
      checkCount(workbook.file, column + 1, "columns");
      cells[column] = cell;
    }
    if (!cells.every(isBlank)) rows.push({ number, cells });
  };
  const rest = await workbook.parsePart(sheet.path, { name: "row", take });
  if (rest.length === 0) throw damaged({ file: workbook.file, place: quote(sheet.name) });
  fillMerged(rows, findAll(rest, "mergeCell"));
  return { rows, struck, unsaved, occupied };
}

function isUnsaved(cell: XmlElement, formula: XmlElement): boolean {
  const [value] = childrenOf(cell, "v");
  if (value && (cell.attributes.t === "str" || textOf(value) !== "")) return false;
  return formula.attributes.t === "shared" || COMPUTED.test(textOf(formula));
}

function readCell(element: XmlElement, workbook: Workbook, onStruck: () => void): Cell {
  const { t: type, s: style, r: name } = element.attributes;
  const standing = (text: RichText): string =>
    standingText(text, workbook.struck[Number(style)] ?? false, onStruck);
  if (type === "inlineStr")
    return findAll(element.children, "is").map(richText).map(standing).join("");
  const value = findAll(element.children, "v").map(textOf).join("");
  if (value === "" || type === "e") {
    // An answer such as "=mc^2" is taken for a formula, which fails or was never worked out.
    const formula = findAll(element.children, "f").map(textOf).join("");
    const failed = value === "#NAME?" || (value === "" && type !== "str");
    return formula && failed ? `=${formula}` : value;
  }
  if (type === "str" || type === "d") return unescapeText(value);
  if (type === "b") return value === "1" || value === "true";
  const number = Number(value);
  if (type === "s" && number in workbook.strings) return standing(workbook.strings[number]);
  if (type !== "s" && Number.isFinite(number)) {
    return standing(value) && workbook.readNumber(number, Number(style ?? 0));
  }
  throw damaged({ file: workbook.file, place: `cell ${name}` });
}

/** A cell merged down over several rows, such as a question, belongs to each of them. */
function fillMerged(rows: TableRow[], merges: XmlElement[]): void {
  if (merges.length === 0) return;
  const indices = new Map(rows.map(({ number }, index) => [number, index]));
  for (const { attributes } of merges) {
    const [first, last = first] = (attributes.ref ?? "").split(":").map(address);
    const top = indices.get(first.row);
    const cell = top === undefined ? undefined : rows[top].cells[first.column];
    if (top === undefined || cell === undefined) continue;
    for (let at = top + 1; at < rows.length && rows[at].number <= last.row; at++) {
      if (rows[at].cells[first.column] !== undefined) break;
      rows[at].cells[first.column] = cell;
    }
  }
}

/** `C12` is column 2, counted from 0, of row 12. */
export function address(name: string): { column: number; row: number } {
  const [, letters, digits] = /^([A-Z]*)(\d*)/.exec(name.toUpperCase()) as RegExpExecArray;
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { column: Math.max(column - 1, 0), row: Number(digits) };
}

/** Undoes `address`. */
export function cellName(row: number, column: number): string {
  let letters = "";
  for (let rest = column + 1; rest > 0; rest = Math.floor((rest - 1) / 26)) {
    letters = String.fromCharCode(65 + ((rest - 1) % 26)) + letters;
  }
  return `${letters}${row}`;
}

function damaged(where: Place): CorporaError {
  return new CorporaError("damaged-file", where, "the workbook is damaged. Save it again.");
}
