import { memoByText, splitWords, stem } from "@chalkmark/text-features";
import type { AnswerInput } from "../answers/types.ts";
import type { Member } from "../engine/member.ts";
import { describedMember } from "./shared/classifier.ts";
import type { Lexicon } from "./shared/similarity.ts";
import {
  coverage,
  memoPairs,
  mutualCoverage,
  negationMeasures,
  newWords,
  overReferences,
  pairs,
  textsOf,
  toText,
  type Words,
} from "./shared/texts.ts";

/** In the style of LIMSIILES: overlap after each word is replaced by a simpler one, or by its definition. */
export function createMember({ wordNet }: Lexicon): Member<AnswerInput> {
  // The shortest synonym counts as the simplest. Those under three letters are abbreviations.
  const simplest = memoByText((word) => {
    const { lemma, synonyms } = wordNet.lookUp(word);
    const plain = word.length < 3 ? [] : synonyms.filter((synonym) => /^[a-z]{3,}$/.test(synonym));
    return stem(plain.sort((a, b) => a.length - b.length)[0] ?? lemma);
  });
  const defined = memoByText((word): Words => {
    const definition = word.length < 3 ? "" : wordNet.lookUp(word).definition;
    return [word, ...toText(splitWords(definition)).content.filter((each) => each.length > 2)].map(
      simplest,
    );
  }, 20_000);
  const paraphrases = (first: string, second: string): number => {
    if (simplest(first) === simplest(second)) return 1;
    return defined(first).includes(simplest(second)) || defined(second).includes(simplest(first))
      ? 0.5
      : 0;
  };
  const alike = memoPairs(paraphrases);
  return describedMember((input) => {
    const { question, references, answer } = textsOf(input);
    const simplePairs = pairs(answer.content.map(simplest));
    const measures = overReferences(references, (reference) => [
      ...mutualCoverage(answer.content, reference.content, alike),
      coverage(newWords(reference, question), answer.content, alike),
      mutualCoverage(simplePairs, pairs(reference.content.map(simplest)))[0],
      ...negationMeasures(answer, reference),
    ]);
    return { measures: [...measures, coverage(answer.content, question.content, alike)] };
  });
}
