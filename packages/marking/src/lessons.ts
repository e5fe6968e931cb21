import { indicesByKey } from "@chalkmark/internal";
import { placeOf, plainText, questionsOf, type Stated } from "./questions.ts";
import { readMark } from "./read-mark.ts";
import { markOfTicks } from "./scheme/arithmetic.ts";
import { readTicks } from "./ticks.ts";
import type { StudentAnswer } from "./types.ts";
import { stemsOf } from "./wording.ts";

/** An answer from another class, with its teacher's mark as a share of the maximum. */
export interface Lesson {
  answer: string;
  share: number;
  /** Whether it was marked out of the same maximum, so that its mark can be copied as it is. */
  isOnScale: boolean;
}

/** A question of this class and one of an earlier class that are taken for the same, by their indices. */
export interface QuestionMatch {
  question: number;
  earlier: number;
  /** False where nothing but an id is the same, since unrelated quizzes have a `Q1` too. */
  isSure: boolean;
}

type Asked = Pick<Stated, "id" | "text" | "references">;

/**
 * Finds each earlier question among a class's own, as `learnFrom` does.
 *
 * @example
 * matchQuestions(await readQuestions(thisYear), await readQuestions(lastYear));
 * // [{ question: 0, earlier: 2, isSure: true }]
 */
export function matchQuestions(
  questions: readonly Asked[],
  earlier: readonly Asked[],
): QuestionMatch[] {
  const byText = indicesByKey(questions.map(({ text }) => plainText(text)));
  const byId = indicesByKey(questions.map(({ id }) => id));
  const byKey = indicesByKey(questions.map(keyOf));
  return earlier.flatMap((old, at) => {
    const named = [
      byText.get(plainText(old.text)),
      old.id && byId.get(old.id),
      keyOf(old) && byKey.get(keyOf(old)),
    ];
    const rivals = [...new Set(named.flatMap((indices) => indices || []))].map((index) => ({
      index,
      fit: fitOf(old, questions[index]),
    }));
    const [best, second] = rivals.filter(({ fit }) => fit > 0).sort((a, b) => b.fit - a.fit);
    if (!best || best.fit === second?.fit) return [];
    const haveKeys = Boolean(keyOf(old) && keyOf(questions[best.index]));
    return { question: best.index, earlier: at, isSure: best.fit > 1 || haveKeys };
  });
}

/** For each of a class's questions, the marks that the same question was given before. */
export async function lessonsFor(
  questions: readonly Stated[],
  earlier: readonly StudentAnswer[],
): Promise<Lesson[][]> {
  const lessons = questions.map((): Lesson[] => []);
  const asked = await questionsOf(earlier);
  // Ticks come to a mark under the earlier class's own scheme.
  const ticked: (number | undefined)[] = [];
  for (const { answers: rows, scheme, outOf } of asked) {
    for (const row of rows) {
      const ticks = readTicks(earlier[row].ticks, scheme, placeOf(earlier, row));
      ticked[row] = ticks && markOfTicks(scheme, outOf, ticks);
    }
  }
  for (const match of matchQuestions(questions, asked)) {
    const [old, now] = [asked[match.earlier], questions[match.question]];
    const outOf = old.hasOutOf ? old.outOf : now.outOf;
    for (const row of old.answers) {
      const mark = readMark(earlier[row].teacherMark, outOf, placeOf(earlier, row)) ?? ticked[row];
      if (mark !== undefined)
        lessons[match.question].push({
          answer: earlier[row].answer,
          share: mark / outOf,
          isOnScale: outOf === now.outOf,
        });
    }
  }
  return lessons;
}

function keyOf({ references }: Asked): string {
  return references.map(plainText).sort().join("\0");
}

/** 0 for different questions. Ids change from year to year, and schemes are reworded. */
function fitOf(old: Asked, now: Asked): number {
  const isNameless = ({ id, text, references }: Asked): boolean =>
    !id && !text && references.length === 0;
  if (isNameless(old) && isNameless(now)) return 1;
  const sameId = old.id !== undefined && old.id === now.id;
  const [haveTexts, haveKeys] = [old.text && now.text, keyOf(old) && keyOf(now)];
  const sameKey = Boolean(haveKeys) && keyOf(old) === keyOf(now);
  if (haveTexts && plainText(old.text) !== plainText(now.text) && !(sameId && sameKey)) return 0;
  if (haveKeys && !sameKey && !areRewordings(old, now)) return 0;
  return (haveTexts ? 4 : 0) + (sameKey ? 2 : 0) + Number(sameId);
}

/** "Explain your reasoning" with another model answer is another question, and so is one with other numbers. */
function areRewordings(...questions: [Asked, Asked]): boolean {
  const [fewer, more] = questions
    .map(({ references }) => new Set(references.flatMap(stemsOf)))
    .sort((a, b) => a.size - b.size);
  const lost = [...fewer].filter((word) => !more.has(word));
  return lost.length <= fewer.size / 3 && !lost.some((word) => /\d/.test(word));
}
