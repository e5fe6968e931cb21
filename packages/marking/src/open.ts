import { type Answer, type Grade, loadGrader } from "@chalkmark/assess";
import { breathe, option, pick, range } from "@chalkmark/internal";
import { MarkingError } from "./errors.ts";
import { lessonsFor } from "./lessons.ts";
import { type Marking, markingOf } from "./marking.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { placeOf, questionsOf } from "./questions.ts";
import { readMark } from "./read-mark.ts";
import type { ClassOptions, Meanings, Question, StudentAnswer } from "./types.ts";

/**
 * Reads each question's scheme and forms an opinion of every answer. After that, marks are set and
 * results read without waiting.
 *
 * @example
 * const marking = await openClass(await readAnswers("class.xlsx", { needReferences: false }));
 * const [answer] = marking.next(0);
 * marking.setMark(answer, 2);
 * marking.results(); // [{ mark: 2, markedBy: "model", confidence: 0.91, … }, …]
 */
export async function openClass<Given extends StudentAnswer>(
  answers: readonly Given[],
  options: ClassOptions = {},
): Promise<Marking<Given>> {
  const { questions, prepared } = await prepareClass(answers, options);
  return markingOf(answers, questions, prepared);
}

export async function prepareClass(
  answers: readonly StudentAnswer[],
  options: ClassOptions,
): Promise<{ questions: Question[]; prepared: Prepared[] }> {
  const { signal, onProgress, onWarning, meanings, learnFrom = [] } = options;
  let { grader } = options;
  if (grader && !grader.labels.includes("correct"))
    throw new MarkingError(
      "bad-input",
      `The grader in ${option("grader")} must have the label "correct".`,
    );
  const stated = await questionsOf(answers, onWarning);
  // A bad mark is refused before the long work, not after it.
  for (const { answers: rows, outOf } of stated)
    for (const row of rows) readMark(answers[row].teacherMark, outOf, placeOf(answers, row));
  const lessons = await lessonsFor(stated, learnFrom);
  const readers = {
    async grade(inputs: readonly Answer[]): Promise<Grade[]> {
      if (inputs.length === 0) return [];
      grader ??= await loadGrader();
      const grades = await grader.grade(inputs, { signal });
      // Of another language a grader gives even chances, but which answers it likes best still helps.
      const unread = range(grades.length).filter((row) => grades[row].readable === false);
      const raw =
        unread.length > 0 ? await grader.grade(pick(inputs, unread), { signal, rules: false }) : [];
      for (const [at, row] of unread.entries()) grades[row] = { ...raw[at], readable: false };
      return grades;
    },
    read:
      meanings &&
      ((inputs: readonly Answer[]): ReturnType<Meanings["read"]> =>
        meanings.read(inputs, { signal })),
  };
  const prepared: Prepared[] = [];
  let done = 0;
  for (const { text, scheme, outOf, answers: rows, index } of stated) {
    const texts = rows.map((row) => answers[row].answer);
    prepared.push(await prepare({ text, scheme, outOf }, texts, lessons[index], readers));
    const before = done;
    done += rows.length;
    onProgress?.({ stage: "Reading answers", done, total: answers.length });
    if (Math.floor(done / 100) > Math.floor(before / 100)) await breathe(signal);
  }
  signal?.throwIfAborted();
  const questions = stated.map(({ references: _, hasOutOf: __, ...question }) => ({
    ...question,
    earlierMarks: lessons[question.index].length,
  }));
  return { questions, prepared };
}
