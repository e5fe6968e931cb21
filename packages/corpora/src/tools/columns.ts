import { cellText } from "../tables/cell.ts";
import { headerName } from "../tables/roles.ts";
import type { TableRow } from "../tables/types.ts";
import { cleanText } from "../text.ts";
import type { QuestionColumns, Tool } from "./types.ts";

const TIME: RegExp = /\d\D+\d.*\D\d\d?[:.]\d\d\b/;

/** Whether a table has all of these headers, however it spells them. */
export function hasHeaders(columns: readonly string[], ...wanted: string[]): boolean {
  const names = columns.map(headerName);
  return wanted.every((header) => names.includes(headerName(header)));
}

/**
 * Gathers the columns that share a question's number or text. Each pattern captures that, and is
 * named for its field; the pattern `answer` finds the questions.
 */
export function gather(
  columns: readonly string[],
  patterns: { answer: RegExp } & Record<string, RegExp>,
): (QuestionColumns & { questionId: string })[] {
  const groups = new Map<string, Map<string, number>>();
  for (const [at, header] of columns.entries()) {
    for (const [field, pattern] of Object.entries(patterns)) {
      const id = pattern.exec(cleanText(header))?.[1];
      if (id !== undefined) groups.set(id, (groups.get(id) ?? new Map()).set(field, at));
    }
  }
  return [...groups].flatMap(([questionId, fields]) => {
    const answer = fields.get("answer");
    fields.delete("answer");
    return answer === undefined ? [] : [{ answer, questionId, fields }];
  });
}

export function textsUnder(column: number, rows: readonly TableRow[]): string[] {
  return rows.map(({ cells }) => cleanText(cellText(cells[column])));
}

/** Whether a column holds dates with times, however a locale writes them. */
export function holdsTimes(column: number, rows: readonly TableRow[]): boolean {
  return textsUnder(column, rows).some((text) => text.length < 60 && TIME.test(text));
}

/** The one of some columns that holds email addresses, if only one does. */
export function emailColumn(
  places: readonly number[],
  rows: readonly TableRow[],
): number | undefined {
  const found = places.filter((at) => {
    const texts = textsUnder(at, rows).filter(Boolean);
    return 2 * texts.filter((text) => /^[^\s@]+@[^\s@]+$/.test(text)).length > texts.length;
  });
  return found.length === 1 ? found[0] : undefined;
}

const PAIRS = {
  answer: /^(?:student[ _]?)?(?:response|answer)[ _]?(\d+)$/i as RegExp,
  question: /^question(?:[ _]?text)?[ _]?(\d+)$/i as RegExp,
  reference: /^(?:(?:right|correct|model)[ _]?answer|reference)[ _]?(\d+)$/i as RegExp,
};

/** Anybody's table in which `Question 1` holds the text, and `Answer 1` the answer. */
export const numberedPairs: Tool = {
  ids: "position",
  recognises: (columns: readonly string[]): boolean =>
    gather(columns, PAIRS).some(({ fields }) => fields.has("question")),
  questions: (columns: readonly string[]): QuestionColumns[] => gather(columns, PAIRS),
};
