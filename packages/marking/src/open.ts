import { type Answer, type Grade, loadGrader } from "@chalkmark/assess";
import { breathe, option, pick, range } from "@chalkmark/internal";
import manifest from "../package.json" with { type: "json" };
import { MarkingError } from "./errors.ts";
import { type Lesson, lessonsFor } from "./lessons.ts";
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

/**
 * The questions that `openClass` would find, without the work of reading any answer.
 *
 * @example
 * const [{ scheme, outOf }] = await readQuestions([{ references: ["iron (1); nickel (1)"], answer: "" }]);
 */
export async function readQuestions(
  answers: readonly StudentAnswer[],
  options: Pick<ClassOptions, "amendments" | "learnFrom" | "onWarning"> = {},
): Promise<Question[]> {
  return (await withLessons(answers, options)).questions;
}

async function withLessons(
  answers: readonly StudentAnswer[],
  options: ClassOptions,
): Promise<{ questions: Question[]; lessons: Lesson[][] }> {
  const stated = await questionsOf(answers, options);
  const lessons = await lessonsFor(stated, options.learnFrom ?? []);
  const questions = stated.map(({ hasOutOf: _, ...question }) => ({
    ...question,
    earlierMarks: lessons[question.index].length,
  }));
  return { questions, lessons };
}

export async function prepareClass(
  answers: readonly StudentAnswer[],
  options: ClassOptions,
): Promise<{ questions: Question[]; prepared: Prepared[] }> {
  const { signal, onProgress, meanings, cache } = options;
  let { grader } = options;
  if (grader && !grader.labels.includes("correct"))
    throw new MarkingError(
      "bad-input",
      `The grader in ${option("grader")} must have the label "correct".`,
    );
  const { questions, lessons } = await withLessons(answers, options);
  // A bad mark is refused before the long work, not after it.
  for (const { answers: rows, outOf } of questions)
    for (const row of rows) readMark(answers[row].teacherMark, outOf, placeOf(answers, row));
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
  for (const { text, scheme, outOf, answers: rows, index } of questions) {
    const texts = rows.map((row) => answers[row].answer);
    const asked = { text, scheme, outOf };
    const key = cache ? JSON.stringify([manifest.version, asked, texts, lessons[index]]) : "";
    const kept = cache?.get(key) as Prepared | undefined;
    prepared.push(kept ?? (await prepare(asked, texts, lessons[index], readers)));
    if (!kept) cache?.set(key, prepared[index]);
    const before = done;
    done += rows.length;
    onProgress?.({ stage: "Reading answers", done, total: answers.length });
    if (Math.floor(done / 100) > Math.floor(before / 100)) await breathe(signal);
  }
  signal?.throwIfAborted();
  return { questions, prepared };
}
