import { loadWordNet, memoByText, stem, type WordNet } from "@chalkmark/text-features";
import { memoPairs, share, type WordSimilarity } from "./texts.ts";

/** Loaded when a preset that uses it is, and never for the others. */
export interface Lexicon {
  wordNet: WordNet;
  /** WordNet's path similarity, with equal stems alike and antonyms not at all. */
  related: WordSimilarity;
  opposed: WordSimilarity;
}

export async function loadLexicon(): Promise<Lexicon> {
  const wordNet = await loadWordNet();
  const areOpposed = memoPairs((first, second) => Number(wordNet.areAntonyms(first, second)));
  const related = memoPairs((first, second) => {
    if (stem(first) === stem(second)) return 1;
    // Letters and digits name things here: bulb A is not a vitamin.
    const named = first.length === 1 || second.length === 1;
    return named || wordNet.areAntonyms(first, second) ? 0 : wordNet.similarity(first, second);
  });
  return {
    wordNet,
    related,
    opposed: (first: string, second: string): number =>
      first === second ? 0 : areOpposed(first, second),
  };
}

const qGrams: (word: string) => Set<string> = memoByText((word) => {
  const padded = `<${word}>`;
  return new Set(
    [2, 3].flatMap((size) =>
      Array.from(padded.slice(size - 1), (_, at) => padded.slice(at, at + size)),
    ),
  );
}, 20_000);

/** Dice's coefficient of two words' character 2- and 3-grams. */
export const spelledAlike: WordSimilarity = memoPairs((first, second) => {
  const [one, other] = [qGrams(first), qGrams(second)];
  let shared = 0;
  for (const gram of one) if (other.has(gram)) shared++;
  return share(2 * shared, one.size + other.size);
});
