import type { Draft } from "../answers/draft.ts";
import { headerName } from "../tables/roles.ts";
import type { Table, TableRow } from "../tables/types.ts";
import { cleanText, fold } from "../text.ts";
import { hasHeaders, textsUnder } from "./columns.ts";
import type { FieldReader, QuestionColumns, Tool } from "./types.ts";

/** The header that the whole quiz's `PointsPossible` takes, since that one would be a question's. */
export const QUIZ_MAXIMUM: string = "quiz_out_of";

/** Each item has the columns `ItemID`, `ItemType`, its own text, `EarnedPoints` and `Status`. */
function questions(columns: readonly string[], top: readonly TableRow[]): QuestionColumns[] {
  // pandas numbers a repeated header.
  const names = columns.map((header) => headerName(header).replace(/\d+$/, ""));
  return names.flatMap((name, at) => {
    if (name !== "itemid" || names[at + 1] !== "itemtype" || names[at + 3] !== "earnedpoints")
      return [];
    const fields = new Map([
      ["question_id", at],
      ["item_type", at + 1],
      ["export_score", at + 3],
    ]);
    if (names[at + 4] === "status") fields.set("item_status", at + 4);
    const questionId = textsUnder(at, top).find(Boolean);
    return [{ answer: at + 2, questionId, question: cleanText(columns[at + 2]), fields }];
  });
}

/** New Quizzes' Student Analysis: a row for each attempt. */
export const canvasNewQuizzes: Tool = {
  ids: "tool",
  lacksMaxima: true,
  recognises: (columns: readonly string[]): boolean =>
    hasHeaders(columns, "ItemID", "ItemType", "EarnedPoints"),
  questions,
  body: (table: Table): Table => ({
    ...table,
    columns: table.columns.map((header) =>
      headerName(header) === "pointspossible" ? QUIZ_MAXIMUM : header,
    ),
  }),
  read(draft: Draft, field: FieldReader): Draft | undefined {
    const type = fold(field("item_type"));
    if (type === "" && draft.answer === "") return undefined;
    return /^$|essay|blank|short|numeric/.test(type) ? draft : { ...draft, why: "other-type" };
  },
};
