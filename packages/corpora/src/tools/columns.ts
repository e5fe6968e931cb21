import { headerName } from "../tables/roles.ts";
import { cleanText } from "../text.ts";
import type { QuestionColumns, Tool } from "./types.ts";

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

/** The questions whose headers are their texts, and are followed by companions made from those. */
export function withCompanions(
  columns: readonly string[],
  companions: Record<string, (text: string) => string>,
): QuestionColumns[] {
  const headers = columns.map(cleanText);
  // A repeated header gains a number in some tools, and other companions may stand between.
  const plain = (header: string): string => header.replace(/\s+/g, " ").replace(/\d+$/, "");
  return headers.flatMap((question, answer) => {
    const near = headers.slice(answer + 1, answer + 3).map(plain);
    const fields = Object.entries(companions).flatMap(([field, headerOf]): [string, number][] => {
      const at = near.indexOf(plain(headerOf(question)));
      return at < 0 ? [] : [[field, answer + 1 + at]];
    });
    return fields.length > 0 ? [{ answer, question, fields: new Map(fields) }] : [];
  });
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
