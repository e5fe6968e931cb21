import { hasHeaders, withCompanions } from "./columns.ts";
import type { QuestionColumns, Tool } from "./types.ts";

function questions(columns: readonly string[]): QuestionColumns[] {
  return withCompanions(columns, {
    export_score: (text: string): string => `Points - ${text}`,
    export_feedback: (text: string): string => `Feedback - ${text}`,
  });
}

/** A quiz's responses. They give the points earned, and no maximum. */
export const microsoftForms: Tool = {
  ids: "tool",
  recognises: (columns: readonly string[]): boolean =>
    (hasHeaders(columns, "Completion time") || hasHeaders(columns, "Total points")) &&
    questions(columns).length > 0,
  questions,
};
