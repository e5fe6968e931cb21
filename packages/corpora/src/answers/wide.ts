import { placed, quoteAll } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { type Cell, cellText, isBlank } from "../tables/cell.ts";
import { appendColumns } from "../tables/columns.ts";
import { type ColumnMap, type Headed, RoleFinder } from "../tables/roles.ts";
import { rowPlace, type Table } from "../tables/types.ts";
import { answerReader } from "./answer-text.ts";
import { ANSWER_ROLES, isAnswerHeader, USUAL_HEADERS } from "./headers.ts";
import { type KeyIndex, looseText } from "./key-index.ts";
import { roleHeaders } from "./long-roles.ts";
import { referenceCell } from "./references.ts";
import { type StudentColumns, studentColumns, studentOf } from "./student.ts";
import type { AnswerRow, AnswerTable } from "./types.ts";
import { isCompanion, matchHeaders, type QuestionColumn } from "./wide-headers.ts";

/** The columns of a table with a row for each student and a column for each question. */
export interface WideRoles {
  questions: QuestionColumn[];
  student: StudentColumns;
}

/** The roles of a wide table; nothing if it has an answer column, or no header is in the key. */
export function wideRoles(table: Headed, key: KeyIndex, map?: ColumnMap): WideRoles | undefined {
  const finder = new RoleFinder(table, ANSWER_ROLES, map);
  if (
    finder.mapped("answer") ||
    finder.free((name) => USUAL_HEADERS.answer.includes(name)).length > 0
  ) {
    return undefined;
  }
  const questions = matchHeaders(table, key);
  if (questions.length === 0) return undefined;
  finder.take(questions.map(({ column }) => column));
  const student = studentColumns(finder);
  if (student.name.length === 0) student.id ??= finder.free((name) => name === "id")[0];
  return { questions, student };
}

/** Reads a wide table as a row for each student and question. */
export function wideAnswers(
  table: Table,
  { questions, student }: WideRoles,
  key: KeyIndex,
  options: ReadOptions,
): AnswerTable {
  const questionColumns = questions.map(({ column }) => column);
  const others = [...table.columns.keys()].filter((at) => !questionColumns.includes(at));
  const headers = others.map((at) => table.columns[at]);
  warnOfUnmatched(table.name, headers, questions, key, options);
  return {
    name: table.name,
    columns: appendColumns(headers, ["question_id", "question", "reference", "answer"]),
    roles: roleHeaders(table, { answer: questionColumns, student: [...student.name, student.id] }),
    wide: { table, questionColumns },
    async *rows(): AsyncGenerator<AnswerRow> {
      const answerOf = answerReader(options);
      let isTop = true;
      for await (const { number, cells } of table.rows()) {
        const where = { file: table.name, place: rowPlace(table, number) };
        isTop &&= isSubheader(cells, questions);
        if (isTop) {
          options.onWarning?.(placed(where, "this is a further header, and is not graded."));
          continue;
        }
        const who = studentOf(cells, student);
        const kept = others.map((at) => cells[at]);
        if (who === undefined && questionColumns.every((at) => isBlank(cells[at]))) {
          options.onWarning?.(placed(where, "it has no student and no answer, and is not graded."));
          yield { number, cells: [...kept, "", "", "", ""] };
          continue;
        }
        for (const { column, entry } of questions) {
          const { questionId, references, outOf } = entry;
          const header = table.columns[column];
          const question = entry.question ?? (isSentence(header) ? header.trim() : undefined);
          const reference = referenceCell(references);
          const answer = answerOf(cells[column], where);
          yield {
            number,
            cells: [...kept, questionId ?? "", question ?? "", reference, cells[column] ?? ""],
            answer: {
              questionId,
              question,
              references,
              answer,
              student: who ?? where.place,
              outOf,
            },
          };
        }
      }
    },
  };
}

/** Qualtrics puts the questions' texts, and then its own ids, in two rows below the header. */
function isSubheader(cells: Cell[], questions: QuestionColumn[]): boolean {
  const isMarked = cells.some((cell) =>
    /^(\{"ImportId":|Response ID$|Start Date$)/.test(cellText(cell)),
  );
  const repeats = ({ column, entry }: QuestionColumn): boolean =>
    entry.question !== undefined &&
    looseText(cellText(cells[column])) === looseText(entry.question);
  return isMarked || (questions.length > 1 && questions.every(repeats));
}

function isSentence(header: string): boolean {
  return header.includes("?") || header.trim().split(/\s+/).length >= 4;
}

function warnOfUnmatched(
  file: string,
  headers: string[],
  questions: QuestionColumn[],
  key: KeyIndex,
  { onWarning }: ReadOptions,
): void {
  const matched = new Set(questions.map(({ entry }) => entry));
  const unasked = key.entries.filter((entry) => !matched.has(entry));
  if (unasked.length > 0) {
    const names = quoteAll(unasked.map((entry) => entry.questionId ?? entry.question ?? ""));
    onWarning?.(placed({ file }, `no column matches these questions of the key: ${names}.`));
  }
  const unknown = headers.filter(
    (header) =>
      (isSentence(header) || /^q(uestion)? ?\d+$/i.test(header)) &&
      !isAnswerHeader(header) &&
      !isCompanion(header) &&
      key.withId(header).length === 0,
  );
  if (unknown.length > 0) {
    onWarning?.(placed({ file }, `not in the key, so kept but not graded: ${quoteAll(unknown)}.`));
  }
}
