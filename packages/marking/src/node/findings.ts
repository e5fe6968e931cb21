import { cellText, findColumn, type ReadOptions } from "@chalkmark/corpora";
import { indicesByKey, option, pick } from "@chalkmark/internal";
import { type Agreement, agreementBy, agreementOf } from "../agreement.ts";
import { MarkingError } from "../errors.ts";
import { checkOptions } from "../options.ts";
import { describeScheme } from "../scheme/describe.ts";
import type { AttemptChoice, StudentTotal } from "../totals.ts";
import type { QuestionSummary } from "../types.ts";
import type { ClassFile, MarkedClass } from "./class-file.ts";
import { keptColumns } from "./marked-table.ts";
import { totalsOf } from "./totals.ts";

export interface QuestionFindings extends Omit<QuestionSummary, "commonMistakes" | "conflicts"> {
  id?: string;
  question: string;
  name: string;
  outOf: number;
  /** How its scheme was read, a line for each part. */
  scheme: string[];
  earlierMarks: number;
  commonMistakes: { answer: string; mark: number; answers: number }[];
  conflicts: { answer: string; marks: { place: string; mark: number }[] }[];
  /** Why answers come up for checking, and how many do for each reason. */
  reasons: { text: string; answers: number }[];
  agreement?: Agreement;
}

/** All that a summary or a report says of a class. */
export interface Findings {
  n: number;
  questions: QuestionFindings[];
  /** One for each attempt. Of a student's attempts, one `counts`. */
  totals: (Omit<StudentTotal, "sitting"> & { counts: boolean })[];
  agreement?: Agreement;
  by?: { column: string; subgroups: ({ name: string } & Agreement)[] };
}

export interface FindingsOptions extends Pick<ReadOptions, "onWarning"> {
  /** A column for each of whose values agreement with the teacher is measured. */
  by?: string;
  /** Which of a student's attempts counts. Default: `best`. */
  attempt?: AttemptChoice;
  /** Seeds the resampling behind the intervals. */
  seed?: number;
}

/** A column of the user's called `group` has been renamed since the first round, and is still found. */
function subgroupsIn({ table, rows }: ClassFile, column: string): string[] {
  const kept = keptColumns(table.columns);
  const columns = table.columns.map((header, at) => (kept.includes(at) ? header : ""));
  const at = findColumn({ ...table, columns }, [column, `${column}_original`]);
  if (at === undefined)
    throw new MarkingError(
      "bad-input",
      `${option("by")} names "${column}", but ${table.name} has only ${pick(columns, kept)
        .map((header) => `"${header}"`)
        .join(", ")}.`,
    );
  const spellings = new Map<string, string>();
  return rows
    .filter(({ answer }) => answer)
    .map(({ cells }) => {
      const name = cellText(cells[at]).trim() || "(blank)";
      if (!spellings.has(name.toLowerCase())) spellings.set(name.toLowerCase(), name);
      return spellings.get(name.toLowerCase()) as string;
    });
}

/**
 * How each question stands, each student's total, and agreement with the teacher.
 *
 * @example
 * findingsOf(marked).questions.map(({ name, toCheck }) => `${name}: check ${toCheck} more`);
 */
export function findingsOf(marked: MarkedClass, options: FindingsOptions = {}): Findings {
  checkOptions("findingsOf", options, "by attempt seed onWarning");
  const { by, attempt, seed, onWarning } = options;
  const { marking, file } = marked;
  const { answers } = marking;
  const results = marking.results();
  const totals = totalsOf(marked, onWarning);
  const chosen = new Set(totals.chosen(attempt));
  const questions = marking.questions.map((question): QuestionFindings => {
    const { id, text, name, outOf, scheme, earlierMarks, index } = question;
    const { commonMistakes, conflicts, ...summary } = marking.summary(index);
    const reasons = pick(results, question.answers).flatMap(({ reason }) =>
      reason && reason.code !== "spot-check" ? [reason.text] : [],
    );
    return {
      id,
      question: text,
      name,
      outOf,
      scheme: describeScheme(scheme, outOf),
      earlierMarks,
      ...summary,
      reasons: Array.from(indicesByKey(reasons), ([text, { length }]) => ({
        text,
        answers: length,
      })),
      commonMistakes: commonMistakes.map((mistake) => ({
        ...mistake,
        answer: answers[mistake.answer].answer,
      })),
      conflicts: conflicts.map((rows) => ({
        answer: answers[rows[0]].answer,
        marks: rows.map((row) => ({ place: answers[row].place, mark: results[row].mark })),
      })),
      agreement: agreementOf(pick(results, question.answers), { seed }),
    };
  });
  return {
    n: results.length,
    questions,
    totals: totals.all.map((total) => {
      const { sitting: _, ...rest } = total;
      return { ...rest, counts: chosen.has(total) };
    }),
    agreement: agreementOf(results, { seed }),
    by:
      by === undefined
        ? undefined
        : {
            column: by,
            subgroups: [...agreementBy(results, subgroupsIn(file, by), { seed })].map(
              ([name, agreement]) => ({
                name,
                ...agreement,
              }),
            ),
          },
  };
}
