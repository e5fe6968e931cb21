import { breathe, createRandom, mean, shuffle } from "@chalkmark/internal";
import type { MarkedAnswer, Marking } from "@chalkmark/marking";

/** The shares of each question's answers that are marked at the points of a curve. */
export const SHARES: readonly number[] = [0, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5];

/** How the marks of a whole class, the teacher's own included, compare with the corpus's. */
export interface Standing {
  share: number;
  agreement: number;
  /** The mean distance, as a share of the maximum. */
  error: number;
  confidence: number;
}

/**
 * How a teacher picks answers: `in order` asks what is next after every mark, `in rounds` marks a
 * twentieth of each question before asking again, and `at random` never asks.
 */
export type Habit = "in order" | "in rounds" | "at random";

const ROUND: number = 0.05;

/** Plays a teacher who gives `truth`, and then takes the marks away again. */
export async function curveOf(
  marking: Marking,
  truth: readonly number[],
  habit: Habit,
  { seed, signal }: { seed: number; signal?: AbortSignal },
): Promise<{ curve: Standing[]; fifth: MarkedAnswer[] }> {
  const random = createRandom(seed);
  const shuffled = marking.questions.map(({ answers }) => shuffle([...answers], random));
  const marked = marking.questions.map((): number[] => []);
  const choose = (question: number, due: number): number[] => {
    const done = marked[question].length;
    if (due <= done) return [];
    if (habit === "at random") return shuffled[question].slice(done, due);
    return marking.next(question, habit === "in order" ? 1 : due - done);
  };
  const curve: Standing[] = [];
  let fifth: MarkedAnswer[] = [];
  for (let round = 0; curve.length < SHARES.length; round++) {
    const share = SHARES.find((one) => Math.abs(one - round * ROUND) < 1e-9);
    for (let more = true; more; await breathe(signal)) {
      const chosen = marking.questions.map(({ index, answers }) =>
        choose(index, Math.round(round * ROUND * answers.length)),
      );
      for (const [question, answers] of chosen.entries()) {
        for (const answer of answers) marking.setMark(answer, truth[answer]);
        marked[question].push(...answers);
      }
      more = chosen.flat().length > 0;
    }
    if (share === undefined) continue;
    const results = marking.results();
    curve.push({ share, ...compared(results, truth) });
    if (share === 0.2) fifth = results;
  }
  for (const answer of marked.flat()) marking.removeMark(answer);
  return { curve, fifth };
}

/** A teacher who corrects the least confident marks of each question, from which nothing is learnt. */
export function curveWithoutLearning(marking: Marking, truth: readonly number[]): Standing[] {
  const results = marking.results();
  const orders = marking.questions.map(({ answers }) =>
    answers.toSorted((a, b) => results[a].confidence - results[b].confidence),
  );
  return SHARES.map((share) => {
    const marked = new Set(
      orders.flatMap((order) => order.slice(0, Math.round(share * order.length))),
    );
    const corrected = results.map((result, row) =>
      marked.has(row) ? { ...result, mark: truth[row], confidence: 1 } : result,
    );
    return { share, ...compared(corrected, truth) };
  });
}

/** Every answer gets the corpus's median mark, which for right or wrong is the commoner verdict. */
export function oneMarkForAll(truth: readonly number[], outOf: number): Standing {
  const mark = truth.toSorted((a, b) => a - b)[Math.floor(truth.length / 2)];
  return {
    share: 0,
    ...compared(
      truth.map(() => ({ mark, outOf, confidence: Number.NaN })),
      truth,
    ),
  };
}

export function compared(
  results: readonly Pick<MarkedAnswer, "mark" | "outOf" | "confidence">[],
  truth: readonly number[],
): Omit<Standing, "share"> {
  const errors = results.map(({ mark, outOf }, row) => Math.abs(mark - truth[row]) / outOf);
  return {
    agreement: mean(errors.map((error) => Number(error < 1e-4))),
    error: mean(errors),
    confidence: mean(results.map(({ confidence }) => confidence)),
  };
}
