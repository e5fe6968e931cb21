import { type Draft, numberIn } from "../answers/draft.ts";
import { gather, hasHeaders } from "./columns.ts";
import type { FieldReader, QuestionColumns, Tool } from "./types.ts";

const HEADERS = {
  answer: /^answer (\d+)$/i as RegExp,
  question_id: /^question id (\d+)$/i as RegExp,
  question: /^question (\d+)$/i as RegExp,
  export_max: /^possible points (\d+)$/i as RegExp,
  export_score: /^auto score (\d+)$/i as RegExp,
  "Manual Score": /^manual score (\d+)$/i as RegExp,
};

const LONG: Record<string, string> = {
  answer: "Answer",
  question_id: "Question ID",
  question: "Question",
  export_max: "Possible Points",
  export_score: "Auto Score",
};

const isLong = (columns: readonly string[]): boolean => hasHeaders(columns, ...Object.values(LONG));

/** A test's results, by user or by question and user. Each student has the questions in their own order. */
export const blackboard: Tool = {
  ids: "position",
  isHtml: true,
  recognises: (columns: readonly string[]): boolean =>
    isLong(columns) || hasHeaders(columns, "Question ID 1", "Question 1", "Answer 1"),
  roles: (columns: readonly string[]): Record<string, string> | undefined =>
    isLong(columns) ? LONG : undefined,
  questions: (columns: readonly string[]): QuestionColumns[] => gather(columns, HEADERS),
  read(draft: Draft, field: FieldReader): Draft | undefined {
    if (!draft.question && !draft.answer) return undefined;
    const manual = field("Manual Score");
    const score = numberIn(manual);
    return {
      ...draft,
      questionId: draft.questionId?.replace(/^question id /i, ""),
      teacherMark: draft.teacherMark ?? (score === undefined ? undefined : manual),
      score: score ?? draft.score,
    };
  },
};
