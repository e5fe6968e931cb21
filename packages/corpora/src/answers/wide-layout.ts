import { option } from "@chalkmark/internal";
import { CorporaError, placed, quote, quoteAll } from "../errors.ts";
import { plainText } from "../files/html.ts";
import { KeyJoin } from "../keys/join.ts";
import { type KeyIndex, looseText } from "../keys/key-index.ts";
import { isQuestion } from "../keys/rewording.ts";
import { cellText, isBlank } from "../tables/cell.ts";
import { type Headed, headerName, RoleFinder } from "../tables/roles.ts";
import { below, firstRows, joinSubheader } from "../tables/subheader.ts";
import { rowPlace, type Table, type TableRow } from "../tables/types.ts";
import { canvas } from "../tools/canvas.ts";
import { QUIZ_TOOLS, type Recognised } from "../tools/index.ts";
import type { QuestionColumns, Tool } from "../tools/types.ts";
import { scoreIn } from "./draft.ts";
import { ANSWER_ROLES, isReferenceName, USUAL_HEADERS } from "./headers.ts";
import {
  identifyingColumns,
  isStudentHeader,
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
  /** A column `id` that holds the student's, and would be the answer's in a row for each answer. */
  bareId?: number;
}

const SAMPLE_ROWS: number = 200;

/** Whether a table has a column of answers, and so a row for each. */
export function hasAnswerColumn(table: Headed, { columns }: AnswersOptions): boolean {
  const finder = new RoleFinder(table, ANSWER_ROLES, columns);
  return (
    Boolean(finder.mapped("answer")) ||
    finder.free((name) => USUAL_HEADERS.answer.includes(name)).length > 0
  );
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
  let table = await joinSubheader(given, (name) => USUAL_HEADERS.answer.includes(name), options);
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

/** The layout of a quiz tool's export. */
export async function toolLayout(
  given: Table,
  { name, tool }: Recognised,
  key: KeyIndex | undefined,
  options: AnswersOptions,
): Promise<WideLayout> {
  const top = await firstRows(given, SAMPLE_ROWS);
  const table = tool.body?.(given, top) ?? given;
  // A form asks for the student's name as it asks anything else.
  const found = (tool.questions?.(given.columns, top) ?? []).filter(
    ({ answer }) => !isStudentHeader(headerName(table.columns[answer])),
  );
  if (found.length === 0) {
    const reason = `its headers are not those of ${name ? QUIZ_TOOLS[name] : "a quiz"}'s questions: ${quoteAll(table.columns)}. Choose another layout with ${option("tool")}.`;
    throw new CorporaError("wrong-format", { file: table.name }, reason);
  }
  for (const question of found) question.question &&= await plainText(question.question);
  const listed =
    key && tool.ids === "position" ? inKeyOrder(found, key, table.name, options) : found;
  const join = key && new KeyJoin(key, tool.ids, { matchBy: options.matchBy });
  for (const { question } of listed) join?.notice(question);
  const counts = (question: QuestionColumns): boolean => {
    const { fields } = question;
    if (question.entry || fields.has("question") || fields.has("reference")) return true;
    if (join?.find({ ...question, references: [] }, { file: table.name })) return true;
    const texts = (field: string): string[] =>
      top.map(({ cells }) => cellText(cells[fields.get(field) ?? -1]));
    const maxima = texts("export_max");
    const scores = texts("export_score").map((text, at) => scoreIn(text, maxima[at]));
    const maximum =
      question.maximum ?? scores.find((found) => found.maximum !== undefined)?.maximum;
    if (maximum !== undefined) return maximum > 0;
    return (
      scores.some(({ score }) => score !== undefined) ||
      (!key && isQuestion(question.question ?? "?"))
    );
  };
  const questions = listed.filter(counts);
  const strays = listed
    .filter((question) => !questions.includes(question))
    .map(({ question, answer }) => question ?? table.columns[answer]);
  if (questions.length === 0) {
    const reason = key
      ? `none of its questions is in the key: ${quoteAll(strays)}. Put their numbers or texts in it.`
      : "none of its questions carries marks.";
    throw new CorporaError("no-reference", { file: table.name }, reason);
  }
  warnOfStrays(table.name, strays.filter(seemsQuestion), options);
  return withStudents({ table, tool, questions }, options);
}

/** Where an export only numbers its questions, and the key does not, all they share is their order. */
function inKeyOrder(
  questions: QuestionColumns[],
  key: KeyIndex,
  file: string,
  { onWarning }: AnswersOptions,
): QuestionColumns[] {
  const isBare = ({ questionId = "", fields }: QuestionColumns): boolean =>
    !fields.has("question") && !fields.has("reference") && key.withId(questionId).length === 0;
  if (questions.length !== key.entries.length || !questions.every(isBare)) return questions;
  const pairs = key.entries
    .slice(0, 12)
    .map(
      (entry, at) =>
        `${questions[at].questionId} is ${quote(entry.question ?? entry.questionId ?? "")}`,
    );
  const message = `it does not give its questions' texts, so they were taken in the key's order: ${pairs.join(", ")}. If that is wrong, export it with the texts.`;
  onWarning?.(placed({ file }, message));
  return questions.map((question, at) => ({ ...question, entry: key.entries[at] }));
}

function withStudents(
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
  return { ...layout, student, attempt, bareId };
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

function warnOfStrays(file: string, headers: string[], { onWarning }: AnswersOptions): void {
  if (headers.length === 0) return;
  onWarning?.(placed({ file }, `not in the key, so kept but not graded: ${quoteAll(headers)}.`));
}
