import { type Answer, type Grader, loadGrader } from "@chalkmark/assess";
import { breathe, option, pick } from "@chalkmark/internal";
import manifest from "../package.json" with { type: "json" };
import { MarkingError } from "./errors.ts";
import { type Lesson, lessonsFor } from "./lessons.ts";
import { type Marking, markingOf } from "./marking.ts";
import { checkerOf } from "./opinion/checker.ts";
import { checkOptions } from "./options.ts";
import { type Prepared, prepare } from "./prepare.ts";
import { placeOf, questionsOf } from "./questions.ts";
import { readMark } from "./read-mark.ts";
import { readTicks } from "./ticks.ts";
import type { ClassOptions, Meanings, Question, StudentAnswer } from "./types.ts";

/** Changes whenever what `prepare` gives does, so that a stored cache is not used after that. */
const PREPARED_FORMAT: number = 4;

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
  checkOptions(
    "openClass",
    options,
    "amendments cache grader judge meanings learnFrom onWarning onProgress signal",
  );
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
  checkOptions("readQuestions", options, "amendments learnFrom onWarning");
  return (await withLessons(answers, options)).questions;
}

async function withLessons(
  answers: readonly StudentAnswer[],
  options: ClassOptions,
): Promise<{ questions: Question[]; lessons: Lesson[][] }> {
  const stated = await questionsOf(answers, options);
  const lessons = await lessonsFor(stated, options.learnFrom ?? []);
  const questions = stated.map((question) => ({
    ...question,
    earlierMarks: lessons[question.index].length,
  }));
  return { questions, lessons };
}

export async function prepareClass(
  answers: readonly StudentAnswer[],
  options: ClassOptions,
): Promise<{ questions: Question[]; prepared: Prepared[] }> {
  const { signal, onProgress, meanings, cache, judge } = options;
  let { grader } = options;
  if (grader && !grader.labels.includes("correct"))
    throw new MarkingError(
      "bad-input",
      `The grader in ${option("grader")} must have the label "correct".`,
    );
  const { questions, lessons } = await withLessons(answers, options);
  // A bad mark is refused before the long work, not after it.
  for (const { answers: rows, outOf, scheme } of questions) {
    for (const row of rows) {
      readMark(answers[row].teacherMark, outOf, placeOf(answers, row));
      readTicks(answers[row].ticks, scheme, placeOf(answers, row));
    }
  }
  const openGrader = async (): Promise<Pick<Grader, "grade">> => (grader ??= await loadGrader());
  const read =
    meanings &&
    ((inputs: readonly Answer[]): ReturnType<Meanings["read"]> =>
      meanings.read(inputs, { signal }));
  const prepared: Prepared[] = [];
  let done = 0;
  for (const { text, scheme, outOf, answers: rows, index, lines, references } of questions) {
    const texts = pick(answers, rows).map(({ answer, keyShare }) => ({ answer, keyShare }));
    const isPlain = lines.length > 0 && lines.every(({ kind }) => kind === "answer");
    const asked = { text, scheme, outOf, typed: isPlain ? references : undefined };
    const key = cache
      ? JSON.stringify([manifest.version, PREPARED_FORMAT, judge?.id, asked, texts, lessons[index]])
      : "";
    const kept = cache?.get(key) as Prepared | undefined;
    const check = checkerOf(text, openGrader, judge, { signal, onProgress });
    prepared.push(kept ?? (await prepare(asked, texts, lessons[index], { check, read })));
    if (!kept) cache?.set(key, prepared[index]);
    const before = done;
    done += rows.length;
    onProgress?.({ stage: "Reading answers", done, total: answers.length });
    if (Math.floor(done / 100) > Math.floor(before / 100)) await breathe(signal);
  }
  signal?.throwIfAborted();
  return { questions, prepared };
}
