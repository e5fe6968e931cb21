import { hasHeaders, withCompanions } from "./columns.ts";
import type { QuestionColumns, Tool } from "./types.ts";

function questions(columns: readonly string[]): QuestionColumns[] {
  return withCompanions(columns, {
    export_score: (text: string): string => `${text} [Score]`,
    export_feedback: (text: string): string => `${text} [Feedback]`,
  });
}

/** A quiz's responses. A score is written with its maximum: `1.00 / 2`. */
export const googleForms: Tool = {
  ids: "tool",
  recognises: (columns: readonly string[]): boolean =>
    (hasHeaders(columns, "Timestamp") || hasHeaders(columns, "Total score")) &&
    questions(columns).length > 0,
  questions,
};
