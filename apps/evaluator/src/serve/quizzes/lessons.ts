import { matchQuestions, type StudentAnswer } from "@chalkmark/marking";
import type { Body } from "../schemas.ts";
import { scaled } from "./given-marks.ts";
import type { Quiz } from "./quiz.ts";

/** The questions of an earlier quiz that seem to be this quiz's own. */
export function matchesOf(quiz: Quiz, earlier: Quiz): Body<"Matches">["pairs"] {
  const [ours, theirs] = [quiz.included, earlier.included];
  return matchQuestions(ours, theirs).map((match) => ({
    question: ours[match.question].key,
    earlier: theirs[match.earlier].key,
    isSure: match.isSure,
  }));
}

/**
 * The marked answers of earlier quizzes, by the id of the question that they teach. Each is stated
 * as an answer to that question, so that no pair is taken but those that the teacher confirmed.
 */
export function lessonsFor(
  quiz: Quiz,
  sources: ReadonlyMap<string, Quiz>,
): Map<string, StudentAnswer[]> {
  const lessons = new Map<string, StudentAnswer[]>();
  for (const [source, earlier] of sources) {
    if (earlier.problem) continue;
    const sure = matchesOf(quiz, earlier).filter(({ isSure }) => isSure);
    const pairs =
      quiz.setup.pairs[source] ??
      Object.fromEntries(sure.map((pair) => [pair.question, pair.earlier]));
    const theirs = new Map(earlier.included.map((question) => [question.key, question]));
    for (const { key, id: questionId, text: question, references } of quiz.included) {
      const old = theirs.get(pairs[key]);
      if (!old) continue;
      const before = lessons.get(key) ?? [];
      const outOf = Number(before[0]?.outOf ?? old.outOf);
      const added = earlier.markedIn(old).map((at) => ({
        ...{ questionId, question, references, outOf },
        answer: earlier.file.answers[at].answer,
        teacherMark: scaled(earlier.markOf(at) ?? 0, old.outOf, outOf),
      }));
      lessons.set(key, [...before, ...added]);
    }
  }
  return lessons;
}
