import { decodeXML } from "entities/decode";
import { attribute, elements, markup, replaceElements } from "./markup.ts";
import { address } from "./sheet.ts";

/*
 * A workbook saves each formula's last value. Excel can be asked to work them all out again when
 * it opens the file, but LibreOffice does so only for a formula that has none. So the values that
 * may rest on a changed cell are removed. Dependence is followed by whole columns.
 */

/** `B2`, `$B$2:D9` or `B:D`, after the name of its sheet if it has one. */
const REFERENCE: RegExp =
  /(?:'((?:[^']|'')+)'!|([\p{L}\p{N}_.]+)!|(?<![\p{L}\p{N}_.]))\$?([A-Z]{1,3})(?:(?:\$?\d+)?:\$?([A-Z]{1,3})(?:\$?\d+)?|\$?\d+)(?![\p{L}\p{N}_(])/gu;

export interface SheetText {
  name: string;
  xml: string;
  /** The columns that have changed, with their headers where those are known. More are added. */
  changed: Map<number, string | undefined>;
  /** Columns whose values must stay, because they will be read again. */
  kept?: ReadonlySet<number>;
}

/** Each sheet's XML without the saved values that may be out of date. `book` is the workbook's own XML. */
export function withoutStaleValues(sheets: readonly SheetText[], book: string): string[] {
  const names = Array.from(
    book.matchAll(elements("definedName")),
    ([, , attributes, text = ""]) => [attribute(attributes, "name") ?? "", decodeXML(text)],
  );
  const headers = sheets.flatMap(({ changed }) => [...changed.values()].filter(Boolean));
  const isStale = (formula: string, own: SheetText): boolean => {
    const text = [
      formula,
      ...names.flatMap(([name, range]) => (formula.includes(name) ? [range] : [])),
    ].join();
    if (headers.some((header) => text.includes(`${header}]`))) return true;
    return Array.from(text.matchAll(REFERENCE)).some(([, quoted, bare, first, last = first]) => {
      const name = quoted?.replaceAll("''", "'") ?? bare;
      const sheet = name === undefined ? own : sheets.find((other) => other.name === name);
      const [from, to] = [first, last].map((letters) => address(letters).column);
      return [...(sheet?.changed.keys() ?? [])].some((column) => column >= from && column <= to);
    });
  };
  const found = sheets.map(({ xml }) => formulasIn(xml));
  const stale = sheets.map(() => new Set<number>());
  for (let grew = true; grew; ) {
    grew = false;
    for (const [at, sheet] of sheets.entries()) {
      for (const [column, formulas] of found[at]) {
        if (stale[at].has(column) || sheet.kept?.has(column)) continue;
        if (![...formulas].some((formula) => isStale(formula, sheet))) continue;
        stale[at].add(column);
        sheet.changed.set(column, sheet.changed.get(column));
        grew = true;
      }
    }
  }
  return sheets.map(({ xml }, at) =>
    stale[at].size === 0
      ? xml
      : replaceElements(xml, "c", (cell, whole) => {
          if (!stale[at].has(columnOf(cell.attributes)) || !elements("f").test(cell.content))
            return whole;
          const attributes = cell.attributes.replace(/\st=(["'])\w+\1/, "");
          return markup("c", {
            ...cell,
            attributes,
            content: cell.content.replace(elements("v"), ""),
          });
        }),
  );
}

/** The formulas of each column. A cell that shares another's formula is taken to read the same cells. */
function formulasIn(xml: string): Map<number, Set<string>> {
  const [columns, shared] = [new Map<number, Set<string>>(), new Map<string | undefined, string>()];
  if (!elements("f").test(xml)) return columns;
  for (const [, , cell, content = ""] of xml.matchAll(elements("c"))) {
    for (const [, , attributes, text] of content.matchAll(elements("f"))) {
      const index = attribute(attributes, "si");
      if (text) shared.set(index, decodeXML(text));
      const column = columnOf(cell);
      columns.set(column, (columns.get(column) ?? new Set()).add(shared.get(index) ?? ""));
    }
  }
  return columns;
}

function columnOf(attributes: string): number {
  return address(attribute(attributes, "r") ?? "").column;
}
