import { indicesByKey } from "@chalkmark/internal";
import { placed, quoteAll } from "../errors.ts";
import { type KeyIndex, looseText } from "../keys/key-index.ts";
import { cellText, isBlank } from "../tables/cell.ts";
import { type Headed, headerName, RoleFinder } from "../tables/roles.ts";
import { below, firstRows, joinSubheader } from "../tables/subheader.ts";
import { rowPlace, type Table, type TableRow } from "../tables/types.ts";
import { canvas } from "../tools/canvas.ts";
import { canvasNewQuizzes } from "../tools/canvas-new-quizzes.ts";
import { holdsTimes, textsUnder } from "../tools/columns.ts";
import type { QuestionColumns, Tool } from "../tools/types.ts";
import { ANSWER_ROLES, isAnswerName, isReferenceName, USUAL_HEADERS } from "./headers.ts";
import {
  identifyingColumns,
  STUDENT_ROLES,
  type StudentColumns,
  studentColumns,
} from "./student.ts";
import type { AnswersOptions } from "./types.ts";
import { guessQuestions, matchHeaders, seemsQuestion } from "./wide-headers.ts";

/** A table with a row for each student, and columns for each question. */
export interface WideLayout {
  table: Table;
  tool?: Tool;
  questions: QuestionColumns[];
  student: StudentColumns;
  attempt?: number;
  /**
   * The student's columns that their headers would not explain in a table with a row for each
   * answer, by the header of the copy that does.
   */
  copies: ReadonlyMap<string, number>;
}

/** How many rows are looked at to tell what a column holds. */
export const SAMPLE_ROWS: number = 200;

const COPY_HEADERS = {
  name: "student_name",
  firstName: "student_first_name",
  lastName: "student_last_name",
  email: "student_email",
  id: "canvas_id",
  sisId: "student_id",
  key: "student_key",
} as const;

/** Whether a table has a column of answers, and so a row for each. */
export function hasAnswerColumn(table: Headed, { columns }: AnswersOptions): boolean {
  const finder = new RoleFinder(table, ANSWER_ROLES, columns);
  return Boolean(finder.mapped("answer")) || finder.free(isAnswerName).length > 0;
}

/** The columns of a typed table that the key names or, with no key and no need of one, that ask. */
export function typedQuestions(
  table: Headed,
  key: KeyIndex | undefined,
  options: AnswersOptions,
): QuestionColumns[] {
  if (key) return matchHeaders(table, key, options.matchBy);
  const { vagueAnswer, question, questionId } = USUAL_HEADERS;
  const isLong = table.columns
    .map(headerName)
    .some(
      (name) => isReferenceName(name) || [vagueAnswer, question, questionId].flat().includes(name),
    );
  return options.needReferences === false && !isLong ? guessQuestions(table) : [];
}

/** The layout of a table that somebody typed; nothing if no column is a question. */
export async function typedLayout(
  given: Table,
  key: KeyIndex | undefined,
  options: AnswersOptions,
): Promise<WideLayout | undefined> {
  let table = await joinSubheader(given, isAnswerName, options);
  const questions = typedQuestions(table, key, options);
  if (questions.length === 0) return undefined;
  for (const row of await firstRows(table, 2)) {
    if (!isFurtherHeader(row, questions)) break;
    const where = { file: table.name, place: rowPlace(table, row.number) };
    options.onWarning?.(placed(where, "this is a further header, and is not graded."));
    table = below(table, table.columns, row.number);
  }
  const taken = new Set(questions.flatMap(({ answer, fields }) => [answer, ...fields.values()]));
  const isStray = (header: string, at: number): boolean =>
    !taken.has(at) && seemsQuestion(header) && !key?.withId(header).length;
  warnOfStrays(table.name, table.columns.filter(isStray), options);
  return withStudents({ table, questions }, options);
}

/** Completes a layout with the columns that say who answered. */
export async function withStudents(
  layout: Omit<WideLayout, "student" | "copies">,
  { columns }: AnswersOptions,
): Promise<WideLayout> {
  const { table, tool } = layout;
  const finder = new RoleFinder(table, ANSWER_ROLES, columns);
  const named = [...STUDENT_ROLES, "attempt"].flatMap((role) => finder.mapped(role) ?? []);
  const questions = layout.questions.filter(({ answer }) => !named.includes(answer));
  finder.take(questions.flatMap(({ answer, fields }) => [answer, ...fields.values()]));
  const student = studentColumns(finder);
  const attempt = finder.one("attempt", USUAL_HEADERS.attempt);
  const top = await firstRows(table, SAMPLE_ROWS);
  const copies = new Map<string, number>();
  const free = finder.free(() => true);
  const adopt = (field: keyof typeof COPY_HEADERS, at: number | undefined): void => {
    if (at === undefined || !free.includes(at)) return;
    student[field] = [...(student[field] ?? []), at];
    copies.set(COPY_HEADERS[field], at);
  };
  const found = tool?.student?.(table.columns, top) ?? {};
  for (const field of ["lastName", "firstName", "name", "email"] as const)
    if (!student.name?.length || field === "email") adopt(field, found[field]);
  // A bare `ID` tells rows apart. It may only count them, so it is not always an id for a gradebook.
  const [bareId] = finder.free((name) => name === "id");
  const isForm =
    free.some((at) => holdsTimes(at, top)) ||
    finder.free((name) => /^(start|completion)time$|^timestamp$/.test(name)).length > 0;
  const isCount = textsUnder(bareId, top).some((text) => /^(0|[1-9]\d{0,2})$/.test(text));
  if (!student.named && !student.id?.length && !student.sisId?.length) {
    if (tool === canvas || tool === canvasNewQuizzes) adopt("id", bareId);
    else if (!isForm) adopt(isCount ? "key" : "sisId", bareId);
    else if (identifyingColumns(student).length === 0) adopt("key", bareId);
  }
  return { ...layout, questions: keptApart(questions), student, attempt, copies };
}

/** Two columns under the same words are two questions, so each takes its column for an id. */
function keptApart(questions: QuestionColumns[]): QuestionColumns[] {
  const texts = questions.map(({ question = "" }) => looseText(question));
  const alike = indicesByKey(texts);
  return questions.map((question, at) =>
    question.questionId || alike.get(texts[at])?.length === 1
      ? question
      : { ...question, questionId: `column ${question.answer + 1}` },
  );
}

/** A row of the questions' texts, or of Qualtrics' own ids, below a row of short headers. */
function isFurtherHeader({ cells }: TableRow, questions: QuestionColumns[]): boolean {
  const isMarked = cells.some((cell) =>
    /^(\{"ImportId":|Response ID$|Start Date$)/.test(cellText(cell)),
  );
  const repeats = ({ answer, question }: QuestionColumns): boolean =>
    question !== undefined &&
    !isBlank(cells[answer]) &&
    looseText(cellText(cells[answer])) === looseText(question);
  return isMarked || (questions.length > 1 && questions.every(repeats));
}

export function warnOfStrays(file: string, headers: string[], { onWarning }: AnswersOptions): void {
  if (headers.length === 0) return;
  onWarning?.(placed({ file }, `not in the key, so kept but not graded: ${quoteAll(headers)}.`));
}
