import type { Answer } from "../api.ts";

/** The share of two answers' words that they must have in common. */
const LEAST_LIKENESS: number = 0.4;

const wordsOf = ({ text }: Answer): Set<string> =>
  new Set(text.toLowerCase().match(/[\p{L}\p{N}]+/gu));

/** The teacher's mark on the answer that is worded most like this one, to help them mark alike. */
export function precedentFor(
  card: readonly Answer[],
  answers: readonly Answer[],
): Answer | undefined {
  const [words, own] = [wordsOf(card[0]), new Set(card.map(({ id }) => id))];
  let best: { answer?: Answer; likeness: number } = { likeness: LEAST_LIKENESS };
  for (const answer of answers) {
    if (answer.markedBy !== "teacher" || own.has(answer.id)) continue;
    const theirs = wordsOf(answer);
    const shared = [...theirs].filter((word) => words.has(word)).length;
    const likeness = shared / (words.size + theirs.size - shared);
    if (likeness > best.likeness) best = { answer, likeness };
  }
  return best.answer;
}
