import { cellText, findColumn } from "@chalkmark/corpora";
import { pick } from "@chalkmark/internal";
import {
  type Agreement,
  agreementBy,
  agreementOf,
  describeScheme,
  type MarkedAnswer,
  type Marking,
  type QuestionSummary,
  type StudentTotal,
} from "@chalkmark/marking";
import { UsageError } from "../shell/usage-error.ts";
import type { ClassFile, PlacedAnswer } from "./class-file.ts";
import { keptColumns } from "./marked-table.ts";
import type { ClassTotals } from "./totals.ts";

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
  agreement?: Agreement;
}

/** All that the summary, the report and `--json` say of a class. */
export interface Findings {
  n: number;
  questions: QuestionFindings[];
  totals: Omit<StudentTotal, "sitting">[];
  agreement?: Agreement;
  by?: { column: string; subgroups: ({ name: string } & Agreement)[] };
}

export interface Subgroups {
  column: string;
  /** One for each answer. */
  names: string[];
}

/** A column of the user's called `group` has been renamed since the first round, and is still found. */
export function subgroupsIn({ table, rows }: ClassFile, column: string): Subgroups {
  const kept = keptColumns(table.columns);
  const columns = table.columns.map((header, at) => (kept.includes(at) ? header : ""));
  const at = findColumn({ ...table, columns }, [column, `${column}_original`]);
  if (at === undefined)
    throw new UsageError(
      `--by names "${column}", but ${table.name} has only ${pick(columns, kept)
        .map((header) => `"${header}"`)
        .join(", ")}.`,
    );
  const spellings = new Map<string, string>();
  const names = rows
    .filter(({ answer }) => answer)
    .map(({ cells }) => {
      const name = cellText(cells[at]).trim() || "(blank)";
      if (!spellings.has(name.toLowerCase())) spellings.set(name.toLowerCase(), name);
      return spellings.get(name.toLowerCase()) as string;
    });
  return { column, names };
}

export function findingsOf(
  marking: Marking<PlacedAnswer>,
  results: readonly MarkedAnswer[],
  totals: ClassTotals,
  { by, seed }: { by?: Subgroups; seed: number },
): Findings {
  const { answers } = marking;
  const questions = marking.questions.map((question): QuestionFindings => {
    const { id, text, name, outOf, scheme, earlierMarks, index } = question;
    const { commonMistakes, conflicts, ...summary } = marking.summary(index);
    return {
      ...{
        id,
        question: text,
        name,
        outOf,
        scheme: describeScheme(scheme, outOf),
        earlierMarks,
        ...summary,
      },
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
    totals: totals.all.map(({ sitting: _, ...total }) => total),
    agreement: agreementOf(results, { seed }),
    by: by && {
      column: by.column,
      subgroups: [...agreementBy(results, by.names, { seed })].map(([name, agreement]) => ({
        name,
        ...agreement,
      })),
    },
  };
}
