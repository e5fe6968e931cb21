import { type Draft, numberIn } from "../answers/draft.ts";
import { cleanText } from "../text.ts";
import type { FieldReader, QuestionColumns, Tool } from "./types.ts";

/** `5101: Why…`, and then a column headed by its points. pandas makes a repeated `1.0` `1.0.1`. */
function questions(columns: readonly string[]): QuestionColumns[] {
  return columns.flatMap((header, answer) => {
    const [, questionId, question] = /^(\d+): ?(.*)$/s.exec(cleanText(header)) ?? [];
    const maximum = numberIn((columns[answer + 1] ?? "").replace(/^(\d+\.\d+)\.\d+$/, "$1"));
    if (questionId === undefined || maximum === undefined) return [];
    return [
      { answer, questionId, question, maximum, fields: new Map([["export_score", answer + 1]]) },
    ];
  });
}

/** Classic Quizzes' Student Analysis: a row for each attempt, and columns for every question drawn. */
export const canvas: Tool = {
  ids: "tool",
  recognises: (columns: readonly string[]): boolean => questions(columns).length > 0,
  questions,
  read(draft: Draft, field: FieldReader): Draft | undefined {
    if (draft.answer === "" && field("export_score") === "") return undefined;
    return { ...draft, answer: draft.answer.replaceAll("\\,", ",") };
  },
};
