import { type Place, placed, quoteAll } from "../errors.ts";
import { KeyJoin } from "../keys/join.ts";
import { type KeyIndex, looseText } from "../keys/key-index.ts";
import { type Cell, cellText, isBlank, markText } from "../tables/cell.ts";
import { appendColumns } from "../tables/columns.ts";
import { rowPlace, type TableRow } from "../tables/types.ts";
import { modelText } from "../text.ts";
import type { QuestionColumns } from "../tools/types.ts";
import { answerReader } from "./answer-text.ts";
import { numberAttempts } from "./attempts.ts";
import { type Draft, numberIn, STATUS, scoreIn } from "./draft.ts";
import { fieldReaders } from "./fields.ts";
import { roleHeaders } from "./long-roles.ts";
import { referenceCell, referenceReader } from "./references.ts";
import { Resolver } from "./resolve.ts";
import { identifyingColumns, Roster } from "./student.ts";
import type { AnswerRow, AnswersOptions, AnswerTable } from "./types.ts";
import type { WideLayout } from "./wide-layout.ts";

const LAST: readonly string[] = ["question_id", "question", "reference", "answer"];
const EXPORTED: readonly string[] = ["export_score", "export_max", "answer_status"];

type Asked = [question: QuestionColumns, draft: Draft];

/**
 * Reads a table with a row for each student as a row for each answer. Its columns hold all that
 * is known of each, so that they can be saved and read again.
 */
export async function wideAnswers(
  layout: WideLayout,
  key: KeyIndex | undefined,
  options: AnswersOptions,
): Promise<AnswerTable> {
  const { table, tool, questions, student, copies } = layout;
  const { attempts, hasNameless } = await numberAttempts(layout, options);
  const isAnonymous = identifyingColumns(student).length === 0;
  const folded = new Set(questions.flatMap(({ answer, fields }) => [answer, ...fields.values()]));
  const others = [...table.columns.keys()].filter((at) => !folded.has(at));
  const isExport = tool || key?.entries.some(({ type, maximum }) => type ?? maximum);
  const fields = questions
    .flatMap((question) => [...question.fields.keys()])
    .filter((name) => !LAST.includes(name));
  const added = [
    ...new Set([
      // Only its row tells an anonymous student from the next, and that must outlast a round.
      ...(isAnonymous ? ["student"] : hasNameless ? ["student_key"] : []),
      ...copies.keys(),
      ...(attempts ? ["attempt"] : []),
      ...fields,
      ...(isExport ? EXPORTED : []),
      ...LAST,
    ]),
  ];
  const questionColumns = questions.map(({ answer }) => answer);
  const roles = roleHeaders(table, {
    answer: questionColumns,
    student: identifyingColumns(student),
  });
  if (fields.includes("teacher_mark")) roles.set("teacher_mark", ["teacher_mark"]);
  return {
    name: table.name,
    sheet: table.sheet,
    sheets: table.sheets,
    columns: appendColumns(
      others.map((at) => table.columns[at]),
      added,
    ),
    roles,
    wide: { table, questionColumns },
    async *rows(): AsyncGenerator<AnswerRow> {
      const join = key && new KeyJoin(key, tool?.ids ?? "tool", options);
      const resolver = new Resolver(tool, join, options);
      const roster = new Roster(student, options);
      const fieldsOf = fieldReaders(table.columns);
      const askedIn = draftReader(layout, resolver, options);
      for await (const row of table.rows()) {
        const { number, cells } = row;
        const where = { file: table.name, place: rowPlace(table, number) };
        const kept = others.map((at) => cells[at]);
        const person = roster.of(cells, where);
        const isNobody =
          person !== "summary" &&
          !person.student &&
          questionColumns.every((at) => isBlank(cells[at]));
        if (isNobody)
          options.onWarning?.(placed(where, "it has no student and no answer, and is not graded."));
        if (person === "summary" || isNobody) {
          yield { number, cells: [...kept, ...added.map(() => "")] };
          continue;
        }
        const attempt = attempts
          ? (attempts.get(number) ?? 1)
          : numberIn(cellText(cells[layout.attempt ?? -1]));
        const sitting = { student: where.place, ...person, attempt };
        let asked = await askedIn(row, where);
        const isSubmitted = asked.length > 0 && tool?.isSubmitted?.(fieldsOf(cells)) !== false;
        if (!isSubmitted) asked = unsubmitted(asked, questions[0]);
        for (const [, draft] of asked) join?.notice(draft.question);
        for (const [question, written] of asked) {
          const { entry } = question;
          if (entry) join?.used.add(entry);
          const draft = await resolver.complete(
            { ...written, ...sitting },
            where,
            (asked) => entry ?? join?.find(asked, where),
          );
          if (draft.maximum === undefined && draft.outOf === undefined && question.highestScore) {
            draft.maximum = question.highestScore;
            const message = `it does not say what ${quoteAll([draft.question ?? ""])} is out of, so the highest score, ${draft.maximum}, is taken for that. If it is more, give its marks in the key.`;
            if (draft.maximum > 1) options.onWarning?.(placed({ file: table.name }, message));
          }
          const outcome = resolver.outcome(draft, where);
          const why = outcome.unmarked?.why;
          // A quiz tool's spellings are undone, since nothing will say later which tool it was.
          const isAsWritten = !tool || cellText(cells[question.answer]).trim() === draft.answer;
          const known: Record<string, Cell> = {
            student: sitting.student,
            student_key: person.student ? cells[copies.get("student_key") ?? -1] : sitting.student,
            attempt,
            export_score: draft.score,
            export_max: draft.maximum,
            answer_status: why && STATUS[why],
            question_id: draft.questionId,
            question: draft.question,
            reference: referenceCell(draft.references),
            answer: isAsWritten ? cells[question.answer] : draft.answer,
          };
          const own = added.map(
            (name) =>
              (name in known
                ? known[name]
                : cells[copies.get(name) ?? question.fields.get(name) ?? -1]) ?? "",
          );
          yield { number, column: question.answer, cells: [...kept, ...own], ...outcome };
        }
      }
      resolver.finish(table.name);
      const unasked = key?.entries.filter((entry) => !join?.used.has(entry)) ?? [];
      if (unasked.length === 0) return;
      const names = quoteAll(unasked.map((entry) => entry.questionId ?? entry.question ?? ""));
      options.onWarning?.(
        placed({ file: table.name }, `no column matches these questions of the key: ${names}.`),
      );
    },
  };
}

/** Reads the questions that a row's student was asked. */
function draftReader(
  { table, tool, questions }: WideLayout,
  resolver: Resolver,
  options: AnswersOptions,
): (row: TableRow, where: Place) => Promise<Asked[]> {
  const answerOf = answerReader(options);
  const referencesOf = referenceReader(table);
  const fieldsOf = fieldReaders(table.columns);
  return async (row: TableRow, where: Place): Promise<Asked[]> => {
    const asked: Asked[] = [];
    const seen = new Map<string, number>();
    for (const question of questions) {
      const { fields } = question;
      const field = fieldsOf(row.cells, fields);
      const own = (name: string): string => (fields.has(name) ? field(name) : "");
      const { score, maximum = question.maximum } = scoreIn(own("export_score"), own("export_max"));
      const referenceAt = fields.get("reference");
      const written: Draft = {
        questionId: question.questionId,
        question:
          modelText(own("question"), "the question", where) || question.question || undefined,
        references: referenceAt === undefined ? [] : referencesOf(row, [referenceAt]),
        answer: answerOf(row.cells[question.answer], where),
        teacherMark: markText(row.cells[fields.get("teacher_mark") ?? -1]) || undefined,
        score,
        maximum,
      };
      const draft = tool?.read ? tool.read(written, field) : written;
      if (!draft || (fields.has("question") && !written.question && !written.answer)) continue;
      if (fields.has("question") && draft.question) {
        draft.question = await resolver.question(draft.question);
        const same = [draft.question ?? "", ...draft.references].map(looseText).join("\0");
        draft.repeats = seen.get(same) ?? 0;
        seen.set(same, draft.repeats + 1);
      }
      asked.push([question, draft]);
    }
    return asked;
  };
}

/** An attempt that was not handed in keeps whatever it had, and has at least one row. */
function unsubmitted(asked: Asked[], first: QuestionColumns): Asked[] {
  const why = "not-submitted";
  const begun = asked.filter(([, { answer }]) => answer !== "");
  if (begun.length === 0) return [[first, { answer: "", references: [], why }]];
  return begun.map(([question, draft]) => [question, { ...draft, why }]);
}
