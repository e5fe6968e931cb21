import { type Draft, numberIn } from "../answers/draft.ts";
import { hasHeaders } from "./columns.ts";
import type { FieldReader, Tool } from "./types.ts";

const ROLES: Record<string, string> = {
  answer: "Answer",
  question_id: "Question Number",
  question: "Question",
  reference: "Correct Answers",
};

/** The report's sheet of raw data: a row for each player and question. Its points reward speed. */
export const kahoot: Tool = {
  ids: "position",
  recognises: (columns: readonly string[]): boolean =>
    hasHeaders(columns, "Player", ...Object.values(ROLES)),
  roles: (): Record<string, string> => ROLES,
  read(draft: Draft, field: FieldReader): Draft {
    const questionId = /^\d+/.exec(draft.questionId ?? "")?.[0] ?? draft.questionId;
    const correct = field(ROLES.reference);
    const options = [1, 2, 3, 4, 5, 6].map((number) => field(`Answer ${number}`)).filter(Boolean);
    // The right answers are joined by commas, which an answer may also hold.
    const right = options.includes(correct)
      ? [correct]
      : options.filter((text) => `, ${correct}, `.includes(`, ${text}, `));
    const references = right.length > 0 ? right : correct.split(", ").filter(Boolean);
    // A poll has no right answer, and multiple choice lists wrong ones.
    if (correct === "") return { ...draft, questionId, why: "other-type", score: 0, maximum: 0 };
    const score = numberIn(field("Correct"));
    const isChoice = right.length > 0 && right.length < options.length && score !== undefined;
    return {
      ...draft,
      questionId,
      references,
      ...(isChoice && { why: "other-type", score, maximum: 1 }),
    };
  },
};
