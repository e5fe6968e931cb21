import { encodeTable } from "@chalkmark/corpora";
import { bracketed, figure, type Table } from "../measure/tables.ts";
import { legend } from "./notes.ts";
import { comparisonTables, type MarkedCell, type MarkedTable } from "./tables.ts";
import type { Comparison } from "./types.ts";

/** How one format writes plain text and marked scores. */
interface Style {
  plain(text: string): string;
  marked(cell: MarkedCell): string;
}

const LATEX_SPECIALS: ReadonlyMap<string, string> = new Map([
  ["\\", "\\textbackslash{}"],
  ["~", "\\textasciitilde{}"],
  ["^", "\\textasciicircum{}"],
  ["<", "\\textless{}"],
  [">", "\\textgreater{}"],
  ["|", "\\textbar{}"],
  ["[", "{[}"],
  ["*", "{*}"],
]);

const TEXT: Style = {
  plain: (text: string): string => text,
  marked: ({ text, inBestGroup, aboveBaseline }: MarkedCell): string =>
    `${text}${inBestGroup ? "^" : ""}${aboveBaseline ? "+" : ""}`,
};

const MARKDOWN: Style = {
  plain: (text: string): string => oneLine(text).replace(/[\\|*_`<>[\]&]/g, "\\$&"),
  marked({ text, inBestGroup, aboveBaseline }: MarkedCell): string {
    const stars = (inBestGroup ? "**" : "") + (aboveBaseline ? "*" : "");
    return stars + text + stars;
  },
};

const LATEX: Style = {
  plain: (text: string): string =>
    oneLine(text).replace(/[\\~^<>|[*&%$#_{}]/g, (sign) => LATEX_SPECIALS.get(sign) ?? `\\${sign}`),
  marked({ text, inBestGroup, aboveBaseline }: MarkedCell): string {
    const slanted = aboveBaseline ? `\\textit{${text}}` : text;
    return inBestGroup ? `\\textbf{${slanted}}` : slanted;
  },
};

/** A table with its marks as `^` and `+`. */
export function plainTable(table: MarkedTable): Table {
  return styled(table, TEXT);
}

/** Every table of a comparison, and its legend, as Markdown. */
export function asMarkdown(comparison: Comparison): string {
  const tables = comparisonTables(comparison).map((table) => {
    const { columns, rows } = styled(table, MARKDOWN);
    const rule = rightAligned(table).map((right) => (right ? "--:" : "---"));
    const lines = [columns, rule, ...rows].map((cells) => `| ${cells.join(" | ")} |`);
    return `### ${MARKDOWN.plain(table.title)}\n\n${lines.join("\n")}`;
  });
  return [...tables, MARKDOWN.plain(legend(comparison, "Bold", "Italic"))].join("\n\n");
}

/** Every table of a comparison as a plain LaTeX `tabular`, which needs no package. */
export function asLatex(comparison: Comparison): string {
  const tables = comparisonTables(comparison).map((table) => {
    const { columns, rows } = styled(table, LATEX);
    const line = (cells: Table["rows"][number]): string => `${cells.join(" & ")} \\\\`;
    const hasMarks = table.rows.flat().some((cell) => typeof cell !== "string");
    const caption = `${table.title}.${hasMarks ? ` ${legend(comparison, "Bold", "Italic")}` : ""}`;
    return [
      "\\begin{table}\n\\centering",
      `\\caption{${LATEX.plain(caption)}}`,
      `\\begin{tabular}{${rightAligned(table)
        .map((right) => (right ? "r" : "l"))
        .join("")}}`,
      "\\hline",
      ...latexHeader(columns, table.span).map(line),
      "\\hline",
      ...rows.map(line),
      "\\hline\n\\end{tabular}\n\\end{table}",
    ].join("\n");
  });
  return tables.join("\n\n");
}

/** Groups of columns get a header row of their own, or the table would be far wider than a page. */
function latexHeader([first, ...rest]: readonly string[], span?: number): string[][] {
  if (span === undefined) return [[first, ...rest]];
  const groups = rest
    .filter((_, at) => at % span === 0)
    .map((title) => `\\multicolumn{${span}}{c}{${title.slice(0, title.lastIndexOf(": "))}}`);
  const metrics = rest.map((title) => title.slice(title.lastIndexOf(": ") + 2));
  return [
    ["", ...groups],
    [first, ...metrics],
  ];
}

/** One line for each cell of every table, so that the whole is a single rectangle. */
export function asCsv(comparison: Comparison): AsyncIterable<Uint8Array> {
  const rows = comparisonTables(comparison).flatMap(({ title, columns, rows: lines, keys = 1 }) =>
    lines.flatMap((cells) =>
      cells
        .slice(keys)
        .map((cell, at) => [
          title,
          cells.slice(0, keys).join(" "),
          columns[keys + at],
          ...(typeof cell === "string"
            ? [cell]
            : [
                cell.text,
                cell.inBestGroup,
                cell.aboveBaseline,
                ...(cell.interval ? [cell.interval.low, cell.interval.high].map(figure) : []),
              ]),
        ]),
    ),
  );
  const columns = ["table", "row", "column", "value", "in_best_group", "above_baseline"];
  if (rows.some((row) => row.length > columns.length)) columns.push("low", "high");
  return encodeTable("comparison.csv", { columns, rows });
}

function styled({ columns, rows }: MarkedTable, { plain, marked }: Style): Table {
  return {
    columns: columns.map(plain),
    rows: rows.map((row) =>
      row.map((cell) =>
        typeof cell === "string" ? plain(cell) : marked(cell) + bracketed(cell.interval),
      ),
    ),
  };
}

/** The columns that hold figures. */
function rightAligned({ columns, rows }: MarkedTable): boolean[] {
  const isFigure = (cell: string | MarkedCell): boolean =>
    typeof cell !== "string" || /^(-?[\d.]*|n\/a)$/.test(cell);
  return columns.map((_, at) => at > 0 && rows.every((row) => isFigure(row[at])));
}

function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
