import { placed, quoteAll } from "../errors.ts";
import { type KeyIndex, looseText } from "../keys/key-index.ts";
import { cellText, isBlank } from "../tables/cell.ts";
import { type Headed, headerName, RoleFinder } from "../tables/roles.ts";
import { below, firstRows, joinSubheader } from "../tables/subheader.ts";
import { rowPlace, type Table, type TableRow } from "../tables/types.ts";
import { canvas } from "../tools/canvas.ts";
import type { QuestionColumns, Tool } from "../tools/types.ts";
import { ANSWER_ROLES, isAnswerName, isReferenceName, USUAL_HEADERS } from "./headers.ts";
import { identifyingColumns, type StudentColumns, studentColumns } from "./student.ts";
import type { AnswersOptions } from "./types.ts";
import { guessQuestions, matchHeaders, seemsQuestion } from "./wide-headers.ts";

/** A table with a row for each student, and columns for each question. */
export interface WideLayout {
  table: Table;
  tool?: Tool;
  questions: QuestionColumns[];
  student: StudentColumns;
  attempt?: number;
  /** A column `id` that holds the student's, and would be the answer's in a row for each answer. */
  bareId?: number;
}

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
export function withStudents(
  layout: Omit<WideLayout, "student">,
  { columns }: AnswersOptions,
): WideLayout {
  const finder = new RoleFinder(layout.table, ANSWER_ROLES, columns);
  finder.take(layout.questions.flatMap(({ answer, fields }) => [answer, ...fields.values()]));
  const student = studentColumns(finder);
  const attempt = finder.one("attempt", USUAL_HEADERS.attempt);
  // With a row for each student, a bare `id` is the student's, unless a form numbers its responses.
  const isForm =
    finder.free((name) => /^(start|completion)time$|^timestamp$/.test(name)).length > 0;
  const isWanted = isForm
    ? identifyingColumns(student).length === 0
    : !student.named && !student.id?.length && !student.sisId?.length;
  const [bareId] = isWanted ? finder.free((name) => name === "id") : [];
  if (bareId !== undefined) student[layout.tool === canvas ? "id" : "sisId"] = [bareId];
  return { ...layout, questions: keptApart(layout.questions), student, attempt, bareId };
}

/** Two columns under the same words are two questions, so each takes its column for an id. */
function keptApart(questions: QuestionColumns[]): QuestionColumns[] {
  const texts = questions.map(({ question = "" }) => looseText(question));
  const uses = new Map<string, number>();
  for (const text of texts) uses.set(text, (uses.get(text) ?? 0) + 1);
  return questions.map((question, at) =>
    question.questionId || uses.get(texts[at]) === 1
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
