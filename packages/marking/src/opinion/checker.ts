import { type Answer, checkStatements, type Grade, type Grader } from "@chalkmark/assess";
import { type JobOptions, pick, range } from "@chalkmark/internal";
import { logit, sigmoid } from "../learning/gaussian-process.ts";
import type { ClassJudge } from "../types.ts";
import type { Check, CheckAnswers } from "./types.ts";

const halved = (chance: number): number => sigmoid(logit(chance) / 2);

/** The one way in which a question's answers meet a statement, be it a model answer or a point. */
export function checkerOf(
  question: string,
  openGrader: () => Promise<Pick<Grader, "grade">>,
  judge: ClassJudge | undefined,
  { signal, onProgress }: JobOptions,
): CheckAnswers {
  // Only the judge is slow enough to report within a question, and its first reading may download it.
  const job = { signal };
  // Of another language a grader gives even chances, but which answers it likes best still helps.
  async function grade(inputs: readonly Answer[]): Promise<Grade[]> {
    const grader = await openGrader();
    const grades = await grader.grade(inputs, job);
    const unread = range(grades.length).filter((row) => grades[row].readable === false);
    if (unread.length === 0) return grades;
    const raw = await grader.grade(pick(inputs, unread), { ...job, rules: false });
    for (const [at, row] of unread.entries()) grades[row] = { ...raw[at], readable: false };
    return grades;
  }
  return async (
    wordings: readonly string[],
    answers: readonly string[],
    forJudge: readonly string[] = wordings,
  ): Promise<Check[]> => {
    if (answers.length === 0) return [];
    const rows = (references: readonly string[]): Answer[] =>
      answers.map((answer) => ({ question, references, answer }));
    const checks = await checkStatements({ grade } as Pick<Grader, "grade">, rows(wordings), job);
    const judged =
      forJudge.length > 0 ? await judge?.read(rows(forJudge), { signal, onProgress }) : undefined;
    return checks.map(({ readable, passage, ...words }, row) => {
      const odds = judged?.[row];
      const [probability, partly] = [words.probability, words.partly].map((chance) =>
        readable === false ? halved(chance) : chance,
      );
      return {
        probability,
        partly,
        passage,
        judgeLead: odds === undefined ? undefined : odds - logit(probability),
      };
    });
  };
}
