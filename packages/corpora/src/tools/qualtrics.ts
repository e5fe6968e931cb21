import { isStudentHeader } from "../answers/student.ts";
import { cellText } from "../tables/cell.ts";
import { headerName } from "../tables/roles.ts";
import { below } from "../tables/subheader.ts";
import type { Table, TableRow } from "../tables/types.ts";
import { cleanText } from "../text.ts";
import { hasHeaders } from "./columns.ts";
import type { FieldReader, QuestionColumns, Tool } from "./types.ts";

/** The rows of texts and of import ids below the codes. People delete either, or both. */
function subheaders(
  columns: readonly string[],
  top: readonly TableRow[],
): { texts: string[]; ids: string[]; count: number } {
  const rows = top.slice(0, 2).map(({ cells }) => cells.map((cell) => cleanText(cellText(cell))));
  const idsAt = rows.findIndex((cells) => cells.some((cell) => cell.startsWith('{"ImportId"')));
  // A start date has digits, and its label in any language has none.
  const start = rows[0]?.[columns.map(headerName).indexOf("startdate")] ?? "";
  const hasTexts = idsAt === 1 || (idsAt < 0 && /^\D+$/.test(start));
  return {
    texts: hasTexts ? rows[0] : [],
    ids: rows[idsAt] ?? [],
    count: Math.max(idsAt + 1, Number(hasTexts)),
  };
}

/** A survey's responses, under three header rows: codes, texts and import ids. */
export const qualtrics: Tool = {
  ids: "tool",
  recognises: (columns: readonly string[]): boolean =>
    hasHeaders(columns, "StartDate", "ResponseId"),
  body(table: Table, top: readonly TableRow[]): Table {
    const { texts, count } = subheaders(table.columns, top);
    // A question that asks for the student's name is known only by its text.
    const columns = table.columns.map((code, at) =>
      !isStudentHeader(headerName(code)) && isStudentHeader(headerName(texts[at] ?? ""))
        ? texts[at]
        : code,
    );
    return below(table, columns, top[count - 1]?.number ?? 0);
  },
  questions(columns: readonly string[], top: readonly TableRow[]): QuestionColumns[] {
    const { texts, ids } = subheaders(columns, top);
    return columns.flatMap((code, answer) => {
      const isAsked =
        ids.length > 0 ? /"QID\d+(_\d+)?(_TEXT)?"/.test(ids[answer]) : /^Q\d/i.test(code);
      if (!isAsked || code.includes(" - ")) return [];
      return [
        {
          answer,
          questionId: code.trim(),
          question: texts[answer] || undefined,
          fields: new Map(),
        },
      ];
    });
  },
  isSubmitted: (field: FieldReader): boolean => !/^(0|false)$/i.test(field("Finished")),
};
