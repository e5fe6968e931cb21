import type { ClassAnswer } from "@chalkmark/corpora";
import { createRandom, indicesByKey, pick, shuffle } from "@chalkmark/internal";

const CLASS_SIZE: number = 30;

/**
 * At most 30 answers to each question, in the corpus's order. The sample does not depend on the
 * run's seed, so every run scores the same answers and a judge's cache serves them all.
 */
export function sampleClass(rows: readonly ClassAnswer[]): ClassAnswer[] {
  return [...indicesByKey(rows.map(({ questionId }) => questionId)).values()].flatMap(
    (places, question) =>
      pick(
        rows,
        shuffle(places, createRandom(question))
          .slice(0, CLASS_SIZE)
          .sort((a, b) => a - b),
      ),
  );
}
