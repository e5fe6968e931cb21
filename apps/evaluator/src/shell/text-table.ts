import { counted } from "@chalkmark/internal";
import stringWidth from "string-width";
import { printableLine } from "./printable.ts";

/** A whole number prints as it is and any other with three decimals. `null` is an empty cell. */
export type Cell = string | number | null | undefined;

/** Rows under a header: what both the terminal and the HTML report draw as a table. */
export interface Table {
  columns: readonly string[];
  rows: readonly (readonly Cell[])[];
}

/** A table's cells as text, and which columns hold figures and so align to the right. */
export interface FormattedTable {
  rows: string[][];
  numeric: boolean[];
}

const FIGURE: RegExp = /^[-+−<]?\s?\.?\d[\d.,]*%?\**(\s?[[(±].*)?$/;

/** Formats each column alike: one fraction in it gives every number three decimals. */
export function formatTable({ columns, rows }: Table): FormattedTable {
  const cells = columns.map((_, column) => rows.map((row) => row[column] ?? ""));
  const fractional = cells.map((column) =>
    column.some((cell) => typeof cell === "number" && !Number.isInteger(cell)),
  );
  return {
    rows: rows.map((row) => columns.map((_, at) => formatCell(row[at], fractional[at]))),
    numeric: cells.map(
      (column) =>
        column.some((cell) => cell !== "") &&
        column.every((cell) => typeof cell === "number" || cell === "" || FIGURE.test(cell)),
    ),
  };
}

/** Aligned columns for a terminal, with no final line break. Long cells are cut at `maxWidth`. */
export function textTable(table: Table, { maxWidth = 60 }: { maxWidth?: number } = {}): string {
  const { rows, numeric } = formatTable(table);
  const lines = [table.columns, ...rows].map((row) =>
    row.map((cell) => printableLine(cell, maxWidth)),
  );
  const widths = table.columns.map((_, column) =>
    lines.reduce((widest, line) => Math.max(widest, stringWidth(line[column])), 0),
  );
  const rule = widths.map((width) => "-".repeat(width));
  const pad = (cell: string, column: number): string => {
    const gap = " ".repeat(widths[column] - stringWidth(cell));
    return numeric[column] ? gap + cell : cell + gap;
  };
  return [lines[0], rule, ...lines.slice(1)]
    .map((line) => line.map(pad).join("  ").trimEnd())
    .join("\n");
}

/** Numbers as they are written, since a mark of 1.5 is not to print as 1.500. */
export function asText({ columns, rows }: Table): Table {
  return {
    columns,
    rows: rows.map((row) => row.map((cell) => (typeof cell === "number" ? String(cell) : cell))),
  };
}

/** `textTable` for the first rows of `total`, with a line that counts the rest. */
export function firstRowsText(table: Table, total: number, options?: { maxWidth: number }): string {
  const more = total - table.rows.length;
  return textTable(table, options) + (more > 0 ? `\nand ${counted(more, "other")}` : "");
}

/** A table from its columns, by header, without those that are blank throughout. */
export function tableOfColumns(all: Record<string, readonly Cell[]>): Table {
  const used = Object.entries(all).filter(([, cells]) => cells.some((cell) => (cell ?? "") !== ""));
  return {
    columns: used.map(([header]) => header),
    rows: used[0]?.[1].map((_, row) => used.map(([, cells]) => cells[row])) ?? [],
  };
}

/** A share from 0 to 1 as a whole percentage: `73%`. */
export function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

export { counted };

function formatCell(cell: Cell, fractional: boolean): string {
  if (typeof cell !== "number") return cell ?? "";
  if (Number.isNaN(cell)) return "n/a";
  return fractional ? cell.toFixed(3) : String(cell);
}
