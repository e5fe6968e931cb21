import { option } from "@chalkmark/internal";
import { CorporaError, type Place, placed, quote, quoteAll } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { labelReader } from "../labels.ts";
import type { Answer } from "../records.ts";
import { isSplitName } from "../splits.ts";
import { type Cell, cellText } from "../tables/cell.ts";
import { rowPlace, type Table } from "../tables/types.ts";
import { cleanText, modelText } from "../text.ts";
import { answerReader } from "./answer-text.ts";
import type { KeyEntry, KeyIndex } from "./key-index.ts";
import { type LongRoles, roleHeaders } from "./long-roles.ts";
import { referenceReader } from "./references.ts";
import { studentOf } from "./student.ts";
import type { AnswerRow, AnswersOptions, AnswerTable } from "./types.ts";

/** How many questions' references are remembered for later rows that leave theirs blank. */
const REMEMBERED_QUESTIONS: number = 10_000;

/** Reads a table that has a row for each answer. */
export function longAnswers(
  table: Table,
  roles: LongRoles,
  key: KeyIndex | undefined,
  options: AnswersOptions,
): AnswerTable {
  return {
    name: table.name,
    columns: table.columns,
    roles: roleHeaders(table, {
      answer: [roles.answer],
      reference: roles.references,
      question: [roles.question],
      question_id: [roles.questionId],
      id: [roles.id],
      label: [roles.label],
      labelled_by: [roles.labelledBy],
      split: [roles.split],
      teacher_mark: [roles.teacherMark],
      out_of: [roles.outOf],
      student: [...roles.student.name, roles.student.id],
    }),
    async *rows(): AsyncGenerator<AnswerRow> {
      const read = rowReader(table, roles, options);
      const complete = key ? keyJoiner(key, roles) : earlierRowJoiner(table.name, options);
      let warned = false;
      for await (const { number, cells } of table.rows()) {
        const where = { file: table.name, place: rowPlace(table, number) };
        const answer = complete(read(cells, where), where);
        const isFilled = answer.answer || answer.question || answer.questionId || answer.student;
        if (answer.references.length > 0 || (isFilled && options.needReferences === false)) {
          yield { number, cells, answer };
          continue;
        }
        if (answer.answer || answer.question || answer.questionId)
          throw noReference(answer, where, key);
        const message = "this row, like any other with no question or answer, is not graded.";
        if (!warned) options.onWarning?.(placed(where, message));
        warned = true;
        yield { number, cells };
      }
    },
  };
}

function rowReader(
  table: Table,
  roles: LongRoles,
  options: AnswersOptions,
): (cells: Cell[], where: Place) => Answer {
  const referencesOf = referenceReader(table.columns, roles.references);
  const answerOf = answerReader(options);
  const labelOf = labelReader(options.labels);
  return (cells: Cell[], where: Place): Answer => {
    const text = (at?: number): string => (at === undefined ? "" : cellText(cells[at]));
    const field = (at?: number): string | undefined => cleanText(text(at)) || undefined;
    return {
      id: field(roles.id),
      questionId: field(roles.questionId),
      question: modelText(text(roles.question), "the question", where) || undefined,
      references: referencesOf(cells, where),
      answer: answerOf(cells[roles.answer], where),
      student: studentOf(cells, roles.student),
      label: labelOf(text(roles.label)) || undefined,
      labelledBy: field(roles.labelledBy),
      split: field(roles.split ?? roles.vagueSplits.find((at) => isSplitName(text(at)))),
      teacherMark: field(roles.teacherMark),
      outOf: field(roles.outOf),
    };
  };
}

type Joiner = (answer: Answer, where: Place) => Answer;

function keyJoiner(key: KeyIndex, roles: LongRoles): Joiner {
  const namesNoQuestion = roles.questionId === undefined && roles.question === undefined;
  // A column called `id` may name the question rather than the answer.
  const hasTexts = roles.question !== undefined && key.entries.some(({ question }) => question);
  const joinsOnId = roles.questionId === undefined && !hasTexts;
  const lookUp = ({ id = "", questionId = "", question = "" }: Answer): readonly KeyEntry[] => {
    if (namesNoQuestion && key.entries.length === 1) return key.entries;
    const found = key.find(questionId, question);
    return found.length === 0 && joinsOnId ? key.withId(id) : found;
  };
  return (answer: Answer, where: Place): Answer => {
    const [entry, rival] = lookUp(answer);
    if (rival) {
      const reason =
        "it matches two questions of the key. Give each its own question_id in both files.";
      throw new CorporaError("bad-key", where, reason);
    }
    if (!entry) return answer;
    return {
      ...answer,
      questionId: entry.questionId ?? answer.questionId,
      question: entry.question ?? answer.question,
      references: [...new Set([...answer.references, ...entry.references])],
      outOf: answer.outOf ?? entry.outOf,
    };
  };
}

/** People often write a question's reference answer on its first row only. */
function earlierRowJoiner(file: string, { onWarning }: ReadOptions): Joiner {
  const earlier = new Map<string, Answer>();
  return (answer: Answer): Answer => {
    const name = answer.questionId ?? answer.question;
    if (name === undefined) return answer;
    if (answer.references.length > 0) {
      if (earlier.size >= REMEMBERED_QUESTIONS) earlier.clear();
      earlier.set(name, answer);
      return answer;
    }
    const source = earlier.get(name);
    if (!source || (answer.question && answer.question !== source.question)) return answer;
    onWarning?.(placed({ file }, "blank references were taken from the same question, above."));
    return { ...answer, question: source.question, references: source.references };
  };
}

function noReference(answer: Answer, where: Place, key: KeyIndex | undefined): CorporaError {
  if (!key) {
    const reason = `it has no reference answer. Fill it in, or give a key with ${option("key")}.`;
    return new CorporaError("no-reference", where, reason);
  }
  const name = answer.questionId ?? answer.question ?? answer.id;
  const known = quoteAll(key.entries.map((entry) => entry.questionId ?? entry.question ?? ""));
  const reason =
    name === undefined
      ? `it names no question to look up in the key. Fill it in, or use ${option("columns.question_id", "HEADER")}.`
      : `the key has no question ${quote(name)}, only ${known}.`;
  return new CorporaError("no-reference", where, reason);
}
