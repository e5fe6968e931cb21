import { type Place, placed } from "../errors.ts";
import type { ReadOptions } from "../files/source.ts";
import { KeyJoin } from "../keys/join.ts";
import type { KeyEntry, KeyIndex } from "../keys/key-index.ts";
import { labelReader } from "../labels.ts";
import { isSplitName } from "../splits.ts";
import { cellText, markText } from "../tables/cell.ts";
import { rowPlace, type Table, type TableRow } from "../tables/types.ts";
import { cleanText, modelText } from "../text.ts";
import type { Tool } from "../tools/types.ts";
import { answerReader } from "./answer-text.ts";
import { type Draft, numberIn, scoreIn, whyOf } from "./draft.ts";
import { fieldReaders } from "./fields.ts";
import { type LongRoles, roleHeaders } from "./long-roles.ts";
import { referenceReader } from "./references.ts";
import { type EntryFinder, Resolver } from "./resolve.ts";
import { identifyingColumns, isSummary, Roster } from "./student.ts";
import type { AnswerRow, AnswersOptions, AnswerTable } from "./types.ts";

/** How many questions' references are remembered for later rows that leave theirs blank. */
const REMEMBERED_QUESTIONS: number = 10_000;

/** Reads a table that has a row for each answer. */
export function longAnswers(
  table: Table,
  roles: LongRoles,
  { key, tool }: { key?: KeyIndex; tool?: Tool },
  options: AnswersOptions,
): AnswerTable {
  return {
    name: table.name,
    sheet: table.sheet,
    sheets: table.sheets,
    columns: table.columns,
    long: table,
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
      attempt: [roles.attempt],
      student: identifyingColumns(roles.student),
    }),
    async *rows(): AsyncGenerator<AnswerRow> {
      const read = rowReader(table, roles, tool, options);
      const join = key && new KeyJoin(key, tool?.ids ?? "typed", options);
      const resolver = new Resolver(tool, join, options);
      const find = join && entryFinder(join, roles);
      const fill = join || tool ? undefined : earlierRowJoiner(table.name, options);
      let warned = false;
      for await (const row of table.rows()) {
        const where = { file: table.name, place: rowPlace(table, row.number) };
        const written = read(row, where);
        if (!written) {
          yield row;
          continue;
        }
        written.question &&= await resolver.question(written.question);
        const completed = await resolver.complete(written, where, find);
        const draft = fill?.(completed) ?? completed;
        const isNamed = draft.why || (options.needReferences === false && draft.student);
        if (
          draft.references.length > 0 ||
          draft.answer ||
          draft.question ||
          draft.questionId ||
          isNamed
        ) {
          yield { number: row.number, cells: row.cells, ...resolver.outcome(draft, where) };
          continue;
        }
        const message = "this row, like any other with no question or answer, is not graded.";
        if (!warned) options.onWarning?.(placed(where, message));
        warned = true;
        yield row;
      }
      resolver.finish(table.name);
    },
  };
}

/** Gives nothing for a row that is no student's, or whose question was not asked. */
function rowReader(
  table: Table,
  roles: LongRoles,
  tool: Tool | undefined,
  options: AnswersOptions,
): (row: TableRow, where: Place) => Draft | undefined {
  const referencesOf = referenceReader(table);
  const answerOf = answerReader(options);
  const labelOf = labelReader(options.labels);
  const fieldsOf = fieldReaders(table.columns);
  const roster = new Roster(roles.student, options);
  const counts = new Map<string, number>();
  const count = (...parts: unknown[]): number => {
    const name = JSON.stringify(parts);
    return counts.set(name, (counts.get(name) ?? 0) + 1).get(name) as number;
  };
  return (row: TableRow, where: Place): Draft | undefined => {
    const { cells } = row;
    const sitting = roster.of(cells, where);
    if (sitting === "summary") return undefined;
    const text = (at?: number): string => (at === undefined ? "" : cellText(cells[at]));
    const field = (at?: number): string | undefined => cleanText(text(at)) || undefined;
    const { score, maximum } = scoreIn(text(roles.exportScore), text(roles.exportMax));
    const draft: Draft = {
      id: field(roles.id),
      questionId: field(roles.questionId),
      question: modelText(text(roles.question), "the question", where) || undefined,
      references: referencesOf(row, roles.references),
      answer: answerOf(cells[roles.answer], where),
      student: sitting.student,
      studentIds: sitting.studentIds,
      attempt: numberIn(text(roles.attempt)),
      label: labelOf(text(roles.label)) || undefined,
      labelledBy: field(roles.labelledBy),
      split: field(roles.split ?? roles.vagueSplits.find((at) => isSplitName(text(at)))),
      teacherMark: markText(cells[roles.teacherMark ?? -1]) || undefined,
      outOf: markText(cells[roles.outOf ?? -1]) || undefined,
      keyShare: numberIn(text(roles.keyShare)),
      score,
      maximum,
      why: whyOf(text(roles.status)),
    };
    if (!draft.answer && !draft.student && isSummary(draft.id ?? "", where, options))
      return undefined;
    if (!tool) return draft;
    // A student who comes to the same place in the quiz again has begun another attempt.
    if (draft.student) {
      draft.attempt ??= count(draft.student, draft.questionId);
      draft.repeats = count(draft.student, draft.attempt, draft.question, draft.references) - 1;
    }
    return tool.read ? tool.read(draft, fieldsOf(cells)) : draft;
  };
}

function entryFinder(join: KeyJoin, roles: LongRoles): EntryFinder {
  const { entries } = join.key;
  const namesNoQuestion = roles.questionId === undefined && roles.question === undefined;
  // A column called `id` may name the question rather than the answer.
  const hasTexts = roles.question !== undefined && entries.some(({ question }) => question);
  const joinsOnId = roles.questionId === undefined && !hasTexts;
  return (draft: Draft, where: Place): KeyEntry | undefined => {
    if (namesNoQuestion && entries.length === 1) return entries[0];
    const found = join.find(draft, where);
    return (
      found ?? (joinsOnId ? join.find({ questionId: draft.id, references: [] }, where) : undefined)
    );
  };
}

/** People often write a question's reference answer on its first row only. */
function earlierRowJoiner(file: string, { onWarning }: ReadOptions): (draft: Draft) => Draft {
  const earlier = new Map<string, Draft>();
  return (draft: Draft): Draft => {
    const name = draft.questionId ?? draft.question;
    if (name === undefined || draft.why) return draft;
    if (draft.references.length > 0) {
      if (earlier.size >= REMEMBERED_QUESTIONS) earlier.clear();
      earlier.set(name, draft);
      return draft;
    }
    const source = earlier.get(name);
    if (!source || (draft.question && draft.question !== source.question)) return draft;
    onWarning?.(placed({ file }, "blank references were taken from the same question, above."));
    return { ...draft, question: source.question, references: source.references };
  };
}
