import { range, sum } from "@chalkmark/internal";
import { alignTerms, analyseText } from "@chalkmark/text-features";
import { contentStems } from "../wording.ts";
import { NAMED } from "./items.ts";
import type { Asked } from "./types.ts";

/** A word that the question has too counts this much. */
const GIVEN_WEIGHT: number = 0.3;
/** A point that is at least this likely uses up its words. */
const LIKELY: number = 0.3;
/** A point keeps all its chance if this share of its matched words are its own. */
const ENOUGH: number = 0.6;
/** The most chance of each further mark: for what an open scheme does not list, and for a paraphrase. */
const UNLISTED = { open: 0.6, closed: 0.15 } as const;
/** Half of that chance takes this many unexplained words for each mark. */
const WORDS_FOR_A_MARK: number = 4;

/**
 * Shares an answer's words among the points. Points tend to overlap, so each counts only by the words
 * that no likelier one has used. The words that no point explains may earn marks by saying something else.
 */
export function coverageReader(
  asked: Asked,
): (answer: string, chances: readonly number[]) => { points: number[]; unlisted: number } {
  const { points = [], groups = [], isOpen, levels, unread } = asked.scheme;
  const question = analyseText(asked.text);
  const wordings = points.map(({ accept, also = [] }) =>
    analyseText([...accept, ...also.flat()].join(". ")),
  );
  const competes = !groups.some(({ isAlternative }) => isAlternative);
  const hasStatements = points.length > 1 && points.every(({ part }) => !part);
  const most = isOpen || levels || unread ? UNLISTED.open : hasStatements ? UNLISTED.closed : 0;
  return (typed: string, chances: readonly number[]): { points: number[]; unlisted: number } => {
    const answer = analyseText(typed);
    const [used, explained, shared] = [new Set<string>(), new Set<string>(), [...chances]];
    // A deduction needs words of its own.
    const rankOf = (point: number): number =>
      chances[point] - Number((points[point].marks ?? 1) < 0);
    const order = range(points.length).sort((a, b) => rankOf(b) - rankOf(a));
    for (const point of order) {
      const weights = new Map<string, number>();
      for (const { partner, strength, given } of alignTerms(wordings[point], answer, question))
        if (partner) weights.set(partner.key, strength * (given ? GIVEN_WEIGHT : 1));
      const own = sum([...weights].map(([key, weight]) => (used.has(key) ? 0 : weight)));
      const all = sum([...weights.values()]);
      if (competes && all > 0 && chances[point] < NAMED)
        shared[point] *= Math.min(1, own / all / ENOUGH);
      for (const key of weights.keys()) {
        explained.add(key);
        if (shared[point] > LIKELY) used.add(key);
      }
    }
    const others = new Set(contentStems(answer).filter((key) => !explained.has(key))).size;
    return {
      points: shared,
      unlisted: (most * others) / (others + WORDS_FOR_A_MARK * asked.outOf),
    };
  };
}
