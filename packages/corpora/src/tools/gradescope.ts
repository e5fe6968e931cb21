import type { Draft } from "../answers/draft.ts";
import { gather } from "./columns.ts";
import type { FieldReader, QuestionColumns, Tool } from "./types.ts";

const part = (name: string): RegExp => new RegExp(String.raw`^question ([\d.]+) ${name}$`, "i");
const HEADERS = {
  answer: part("response") as RegExp,
  export_score: part("score") as RegExp,
  export_max: part("weight") as RegExp,
  "Graded?": part("graded\\??") as RegExp,
  "Submitted At": part("submitted at") as RegExp,
};

/** The values of a Ruby hash such as `{"0"=>"ice", "1"=>"steam"}`, which holds several fields. */
function fieldsOf(answer: string): string {
  if (!/^\{("[^"]*" ?=>.*)?\}$/s.test(answer)) return answer;
  return Array.from(answer.matchAll(/"((?:[^"\\]|\\.)*)"( ?=>)?/gs))
    .filter(([, text, arrow]) => text && !arrow)
    .map(([, text]) =>
      text.replace(/\\(.)/gs, (_, next: string) => ("nrt".includes(next) ? " " : next)),
    )
    .join("; ");
}

/** An online assignment's `submission_metadata.csv`: a row for each student on the course. */
export const gradescope: Tool = {
  ids: "tool",
  recognises: (columns: readonly string[]): boolean =>
    gather(columns, HEADERS).some(({ fields }) => fields.has("export_max")),
  questions: (columns: readonly string[]): QuestionColumns[] => gather(columns, HEADERS),
  isSubmitted: (field: FieldReader): boolean => !/^missing$/i.test(field("Status")),
  read: (draft: Draft): Draft => ({ ...draft, answer: fieldsOf(draft.answer) }),
};
