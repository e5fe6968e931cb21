import { CorporaError, type Place, quote } from "../../errors.ts";
import { findAll, textOf, type XmlElement } from "../../files/xml.ts";
import { type Cell, isBlank } from "../cell.ts";
import { checkWidth } from "../header.ts";
import type { TableRow } from "../types.ts";
import { unescapeText } from "./escapes.ts";
import { richText, type Sheet, type Workbook } from "./workbook.ts";

/** A worksheet's filled rows. Their cells are sparse, so a far-off one costs nothing. */
export async function readSheet(workbook: Workbook, sheet: Sheet): Promise<TableRow[]> {
  const rows: TableRow[] = [];
  let number = 0;
  const take = (row: XmlElement): void => {
    number = Number(row.attributes.r) || number + 1;
    const cells: Cell[] = [];
    let column = -1;
    for (const element of findAll(row.children, "c")) {
      column = element.attributes.r ? address(element.attributes.r).column : column + 1;
      const cell = readCell(element, workbook);
      if (cell === undefined || cell === "") continue;
      checkWidth(workbook.file, column + 1);
      cells[column] = cell;
    }
    if (!cells.every(isBlank)) rows.push({ number, cells });
  };
  const rest = await workbook.parsePart(sheet.path, { name: "row", take });
  if (rest.length === 0) throw damaged({ file: workbook.file, place: quote(sheet.name) });
  fillMerged(rows, findAll(rest, "mergeCell"));
  return rows;
}

function readCell(element: XmlElement, workbook: Workbook): Cell {
  const { t: type, s: style, r: name } = element.attributes;
  if (type === "inlineStr") return findAll(element.children, "is").map(richText).join("");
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
  if (type === "s" && number in workbook.strings) return workbook.strings[number];
  if (type !== "s" && Number.isFinite(number))
    return workbook.readNumber(number, Number(style ?? 0));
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
function address(name: string): { column: number; row: number } {
  const [, letters, digits] = /^([A-Z]*)(\d*)/.exec(name.toUpperCase()) as RegExpExecArray;
  let column = 0;
  for (const letter of letters) column = column * 26 + letter.charCodeAt(0) - 64;
  return { column: Math.max(column - 1, 0), row: Number(digits) };
}

function damaged(where: Place): CorporaError {
  return new CorporaError("damaged-file", where, "the workbook is damaged. Save it again.");
}
