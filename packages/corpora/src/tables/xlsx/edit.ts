import { posix } from "node:path";
import { decodeXML } from "entities/decode";
import { zipSync } from "fflate";
import { CorporaError, quote } from "../../errors.ts";
import type { InputFile } from "../../files/source.ts";
import { unzip } from "../../files/zip.ts";
import { type Cell, cellText } from "../cell.ts";
import type { CellChanges, TableContent } from "../types.ts";
import { editSheet, widenRanges } from "./edit-sheet.ts";
import { escapeText } from "./escapes.ts";
import {
  attribute,
  elements,
  escapeXml,
  markup,
  replaceElements,
  withAttribute,
} from "./markup.ts";
import { Parts } from "./parts.ts";
import { address, cellName } from "./sheet.ts";
import { type SheetText, withoutStaleValues } from "./stale-values.ts";
import { linksPath, type Sheet, type Workbook } from "./workbook.ts";
import { checkCell } from "./write.ts";

const WORKSHEET_TYPE: string =
  "application/vnd.openxmlformats-officedocument.spreadsheetml.worksheet+xml";
const FILTER_RANGE: RegExp = /^(.+)!(\$?[A-Z]+\$?(\d+)):(\$?[A-Z]+\$?\d+)$/;
/** The last of a workbook's elements that may stand before `calcPr`. */
const BEFORE_CALC: RegExp =
  /^.*(?:<\/(\w+:|)(?:sheets|functionGroups|externalReferences|definedNames)>|<(\w+:|)definedNames\s*\/>)/s;

/** A workbook with some cells changed and some sheets added. Other parts stay byte for byte. */
export async function editWorkbook(
  file: InputFile,
  workbook: Workbook,
  edits: readonly CellChanges[],
  newSheets: readonly TableContent[],
  readColumns: ReadonlySet<number>,
): Promise<Uint8Array> {
  const parts = new Parts(file.name, await unzip(file, (name) => !name.endsWith("/")));
  const sheets = await Promise.all(workbook.sheets.map(({ path }) => parts.text(path)));
  for (const changes of edits) {
    const { path } = workbook.sheets.find(({ name }) => name === changes.sheet) as Sheet;
    for (const [row, cells] of changes.rows)
      for (const [column, cell] of cells) checkCell(file.name, row, column, cell);
    await parts.change(path, (xml) => editSheet(xml, changes));
    await parts.change(workbook.path, (xml) => widenFilterName(xml, changes));
    for (const link of await workbook.linksOf(path))
      if (link.type === "table")
        await parts.change(link.path, (xml) => editTablePart(xml, changes, file.name, sheets));
  }
  for (const content of newSheets) await addSheet(parts, workbook, content);
  if (sheets.some((xml) => /<(\w+:)?f[\s>]/.test(xml)))
    await refreshFormulas(parts, workbook, edits, readColumns);
  return zipSync(Object.fromEntries(parts.entries.values()), { level: 3 });
}

/** Has a spreadsheet work out again the formulas that may rest on the changed cells. */
async function refreshFormulas(
  parts: Parts,
  { sheets, path }: Workbook,
  edits: readonly CellChanges[],
  readColumns: ReadonlySet<number>,
): Promise<void> {
  const texts = await Promise.all(
    sheets.map(async ({ name, path }): Promise<SheetText> => {
      const changes = edits.find(({ sheet }) => sheet === name);
      const columns = [...(changes?.rows.values() ?? [])].flatMap((cells) => [...cells.keys()]);
      const changed = new Map(columns.map((column) => [column, changes?.headers?.get(column)]));
      return {
        name,
        xml: await parts.text(path),
        changed,
        kept: changes === edits[0] ? readColumns : undefined,
      };
    }),
  );
  for (const [at, xml] of withoutStaleValues(texts, await parts.text(path)).entries())
    if (xml !== texts[at].xml) await parts.change(sheets[at].path, () => xml);
  await parts.change(path, withRecalculation);
}

/** A filter's range is also a hidden name of the workbook, and LibreOffice goes by that. */
function widenFilterName(xml: string, { sheet, headerRow, rows }: CellChanges): string {
  const lastColumn = Math.max(0, ...(rows.get(headerRow)?.keys() ?? []));
  return replaceElements(xml, "definedName", (element, whole) => {
    const [, name = "", start, row, end] = FILTER_RANGE.exec(element.content) ?? [];
    const isOwn = decodeXML(name).replace(/^'|'$/g, "").replaceAll("''", "'") === sheet;
    if (!isOwn || Number(row) !== headerRow || !element.attributes.includes("_FilterDatabase"))
      return whole;
    const last = address(end.replaceAll("$", ""));
    const widened = cellName(last.row, Math.max(last.column, lastColumn)).replace(/^\D+/, "$$$&$$");
    return markup("definedName", { ...element, content: `${name}!${start}:${widened}` });
  });
}

/** An Excel table lists its columns, and Excel calls a file damaged if they differ from the cells. */
function editTablePart(xml: string, changes: CellChanges, file: string, sheets: string[]): string {
  const [first, last] = (attribute(xml, "ref") ?? "").split(":").map(address);
  const headers = changes.rows.get(changes.headerRow);
  if (!headers || !last || first.row !== changes.headerRow) return xml;
  const added = [...headers.keys()].filter((column) => column > last.column);
  if (added.length > 0 && (added[0] !== last.column + 1 || !/tableColumns/.test(xml))) {
    const reason =
      "columns cannot be added to its Excel table, since other cells stand to its right. Move them, or write a new file.";
    throw new CorporaError("would-lose", { file }, reason);
  }
  const nameAt = (column: number): string => escapeText(cellText(headers.get(column)));
  const listed = replaceElements(xml, "tableColumns", (list) => {
    let [column, id] = [first.column - 1, 0];
    const kept = replaceElements(list.content, "tableColumn", (element, whole) => {
      id = Math.max(id, Number(attribute(element.attributes, "id")));
      if (!headers.has(++column)) return whole;
      const old = attribute(element.attributes, "name") ?? "";
      if (sheets.some((sheet) => sheet.includes(`[${old}]`))) {
        const reason = `its column ${quote(old)} must be renamed, and a formula uses that name. Rename it to ${quote(nameAt(column))}, or write a new file.`;
        throw new CorporaError("would-lose", { file }, reason);
      }
      const attributes = withAttribute(element.attributes, "name", nameAt(column));
      return markup("tableColumn", { ...element, attributes });
    });
    const more = added.map(
      (at) => `<${list.prefix}tableColumn id="${++id}" name="${escapeXml(nameAt(at))}"/>`,
    );
    const attributes = ` count="${column + 1 - first.column + added.length}"`;
    return markup("tableColumns", { ...list, attributes, content: kept + more.join("") });
  });
  return widenRanges(listed, changes, added.at(-1) ?? 0);
}

async function addSheet(parts: Parts, workbook: Workbook, content: TableContent): Promise<void> {
  const [book, links] = [
    await parts.text(workbook.path),
    await parts.text(linksPath(workbook.path)),
  ];
  const listed = Array.from(book.matchAll(elements("sheet")), ([tag]) => tag);
  const pathOf = (id: number): string => `worksheets/sheet${id}.xml`;
  const fullPath = (id: number): string => posix.join(posix.dirname(workbook.path), pathOf(id));
  let id = listed.reduce((most, tag) => Math.max(most, Number(attribute(tag, "sheetId"))), 0) + 1;
  while (parts.has(fullPath(id)) || links.includes(`"rIdSheet${id}"`)) id++;
  // Strict and transitional workbooks name their namespaces differently.
  const type = /Type=["']([^"']*)\/worksheet["']/.exec(links)?.[1];
  const namespace = /http:[^"']*\/spreadsheetml\/(?:2006\/)?main(?=["'])/.exec(book)?.[0];
  const append = (path: string, list: string, item: string): Promise<void> =>
    parts.change(path, (xml) =>
      xml.replace(new RegExp(`</(\\w+:|)${list}>`), (end, prefix) => `<${prefix}${item}/>${end}`),
    );
  const name = escapeXml(escapeText(content.sheet ?? `Sheet${id}`));
  await append(
    workbook.path,
    "sheets",
    `sheet xmlns:r="${type}" name="${name}" sheetId="${id}" r:id="rIdSheet${id}"`,
  );
  await append(
    linksPath(workbook.path),
    "Relationships",
    `Relationship Id="rIdSheet${id}" Type="${type}/worksheet" Target="${pathOf(id)}"`,
  );
  await append(
    "[Content_Types].xml",
    "Types",
    `Override PartName="/${fullPath(id)}" ContentType="${WORKSHEET_TYPE}"`,
  );
  const rows: CellChanges["rows"] = new Map();
  const add = (cells: readonly Cell[]): unknown =>
    rows.set(rows.size + 1, new Map(cells.entries()));
  add(content.columns);
  for await (const cells of content.rows) add(cells);
  const empty = `<?xml version="1.0" encoding="UTF-8"?><worksheet xmlns="${namespace}"><dimension ref="A1"/><sheetData/></worksheet>`;
  await parts.change(fullPath(id), () => editSheet(empty, { headerRow: 1, width: 0, rows }));
}

function withRecalculation(xml: string): string {
  const listed = elements("calcPr").test(xml) ? xml : xml.replace(BEFORE_CALC, "$&<$1$2calcPr/>");
  return replaceElements(listed, "calcPr", (element, whole) =>
    /^(1|true)$/.test(attribute(element.attributes, "fullCalcOnLoad") ?? "")
      ? whole
      : markup("calcPr", {
          ...element,
          attributes: withAttribute(element.attributes, "fullCalcOnLoad", 1),
        }),
  );
}
