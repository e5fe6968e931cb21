import { type Cell, cellText } from "../cell.ts";
import type { CellChanges } from "../types.ts";
import { escapeText } from "./escapes.ts";
import {
  attribute,
  elements,
  escapeXml,
  type Markup,
  markup,
  replaceElements,
  withAttribute,
} from "./markup.ts";
import { address, cellName } from "./sheet.ts";

const FORMULA: RegExp = /<(\w+:)?f[\s/>]/;
const CELLS: RegExp = elements("c");

/** A worksheet's XML with some cells changed or added. */
export function editSheet(xml: string, changes: CellChanges): string {
  const { headerRow, width, rows } = changes;
  const added = [...(rows.get(headerRow)?.keys() ?? [])].filter((column) => column >= width);
  const lastColumn = added.at(-1) ?? width - 1;
  const lastRow = [...rows.keys()].reduce((a, b) => Math.max(a, b), headerRow);
  let edited = replaceElements(xml, "sheetData", (data) =>
    markup("sheetData", { ...data, content: editRows(data, changes) }),
  );
  edited = replaceElements(edited, "dimension", (element) => {
    const [first, last = first] = (attribute(element.attributes, "ref") ?? "A1").split(":");
    const { row, column } = address(last);
    const ref = `${first}:${cellName(Math.max(row, lastRow), Math.max(column, lastColumn))}`;
    return markup("dimension", { ...element, attributes: ` ref="${ref}"` });
  });
  return added.length > 0 ? withWidths(widenRanges(edited, changes, lastColumn), changes) : edited;
}

/**
 * Stretches a filter or a table over the added columns. Otherwise sorting it would move the
 * original cells, and leave the added ones beside other rows.
 */
export function widenRanges(xml: string, { headerRow }: CellChanges, lastColumn: number): string {
  const range = /(<(?:\w+:)?(?:autoFilter|table)\s[^>]*?\bref=["'])([A-Z]+\d+):([A-Z]+\d+)/g;
  return xml.replace(range, (whole, start: string, first: string, last: string) => {
    const { row, column } = address(last);
    if (address(first).row !== headerRow) return whole;
    return `${start}${first}:${cellName(row, Math.max(column, lastColumn))}`;
  });
}

function editRows({ prefix, content }: Markup, { rows, headerRow }: CellChanges): string {
  const waiting = [...rows.keys()].sort((a, b) => b - a);
  const edited = (number: number, row: Markup): string => {
    const attributes = withAttribute(withAttribute(row.attributes, "spans"), "r", number);
    const cells = editCells(row, number, rows.get(number) ?? new Map(), number === headerRow);
    return markup("row", { prefix, attributes, content: cells });
  };
  const newRowsBefore = (limit: number): string => {
    let text = "";
    while ((waiting.at(-1) ?? limit) < limit)
      text += edited(waiting.pop() as number, { prefix, attributes: "", content: "" });
    return text;
  };
  let number = 0;
  const existing = replaceElements(content, "row", (row, whole) => {
    number = Number(attribute(row.attributes, "r")) || number + 1;
    const before = newRowsBefore(number);
    return before + (waiting.at(-1) === number ? edited(waiting.pop() as number, row) : whole);
  });
  return existing + newRowsBefore(Number.POSITIVE_INFINITY);
}

/** A changed cell keeps its style, and a new header takes that of the header before it. */
function editCells(
  { prefix, content }: Markup,
  row: number,
  changes: ReadonlyMap<number, Cell>,
  isHeader: boolean,
): string {
  const cells = new Map<number, string>();
  let column = -1;
  const rest = content.replace(CELLS, (whole, _, attributes: string) => {
    const name = attribute(attributes, "r");
    column = name ? address(name).column : column + 1;
    cells.set(column, whole);
    return "";
  });
  const styleAt = (at: number): string | undefined =>
    attribute(cells.get(at)?.split(">", 1)[0] ?? "", "s");
  for (const [at, cell] of changes) {
    if (FORMULA.test(cells.get(at) ?? "")) continue;
    const style = styleAt(at) ?? (isHeader && !cells.has(at) ? styleAt(at - 1) : undefined);
    const attributes = ` r="${cellName(row, at)}"${style ? ` s="${style}"` : ""}`;
    cells.set(at, cellMarkup(prefix, attributes, cell));
  }
  const ordered = [...cells].sort(([a], [b]) => a - b);
  return ordered.map(([, text]) => text).join("") + rest;
}

/** Text is stored as text, so it can never run. */
function cellMarkup(prefix: string, attributes: string, cell: Cell): string {
  const within = (name: string, content: string, own: string = ""): string =>
    markup(name, { prefix, attributes: own, content });
  if (Number.isFinite(cell)) return within("c", within("v", String(cell)), attributes);
  const text = escapeXml(escapeText(cellText(cell)));
  if (text === "") return within("c", "", attributes);
  const inline = within("is", within("t", text, ' xml:space="preserve"'));
  return within("c", inline, `${attributes} t="inlineStr"`);
}

/** Fits the added columns to their text, unless the sheet already sizes columns that far. */
function withWidths(xml: string, { rows, width }: CellChanges): string {
  const sized = Array.from(xml.matchAll(elements("col")), ([tag]) => Number(attribute(tag, "max")));
  const first = sized.reduce((a, b) => Math.max(a, b), width);
  const widths: number[] = [];
  for (const cells of rows.values())
    for (const [at, cell] of cells)
      if (at >= first) widths[at] = Math.max(widths[at] ?? 8, cellText(cell).length + 2);
  if (widths.length === 0) return xml;
  const columns = (prefix: string): string =>
    widths
      .map(
        (size, at) =>
          `<${prefix}col min="${at + 1}" max="${at + 1}" width="${Math.min(size, 50)}" customWidth="1"/>`,
      )
      .join("");
  const listed = elements("cols").test(xml)
    ? xml
    : xml.replace(/<(\w+:|)sheetData\b/, "<$1cols/>$&");
  return replaceElements(listed, "cols", (cols) =>
    markup("cols", { ...cols, content: cols.content + columns(cols.prefix) }),
  );
}
