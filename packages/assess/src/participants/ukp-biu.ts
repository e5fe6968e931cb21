import { editDistance, overlap } from "@chalkmark/text-features";
import type { AnswerInput } from "../answers/types.ts";
import type { Member } from "../engine/member.ts";
import { describedMember } from "./shared/classifier.ts";
import { type Lexicon, spelledAlike } from "./shared/similarity.ts";
import { toBag } from "./shared/table.ts";
import {
  coverage,
  mutualCoverage,
  overReferences,
  pairs,
  type Text,
  textsOf,
  toText,
} from "./shared/texts.ts";

/** In the style of UKP-BIU's first run: string and WordNet similarities, after correcting spelling. */
export function createMember(lexicon: Lexicon): Member<AnswerInput> {
  return describedMember((input) => {
    const { question, references } = textsOf(input);
    const answer = corrected(input, lexicon);
    const measures = overReferences(references, (reference) => [
      ...mutualCoverage(answer.content, reference.content, lexicon.related),
      mutualCoverage(answer.content, reference.content, spelledAlike)[0],
      overlap(answer.words, reference.words).lesk,
    ]);
    return { measures: [...measures, coverage(answer.content, question.content, lexicon.related)] };
  });
}

/** The same run's bag of words. */
export function createWordsMember(lexicon: Lexicon): Member<AnswerInput> {
  return describedMember((input) => {
    const { stems } = corrected(input, lexicon);
    return { bag: toBag([...stems, ...pairs(stems)]) };
  });
}

/** The answer, with each word that WordNet lacks replaced by a near one of the question or references. */
function corrected(input: AnswerInput, { wordNet }: Lexicon): Text {
  const { question, references, answer } = textsOf(input);
  const expected = new Set([question, ...references].flatMap(({ words }) => words));
  const correct = (word: string): string => {
    if (word.length < 4 || expected.has(word) || wordNet.lookUp(word).partOfSpeech !== "unknown")
      return word;
    let best = { word, edits: word.length < 6 ? 2 : 3 };
    for (const other of expected) {
      if (Math.abs(other.length - word.length) >= best.edits) continue;
      const edits = editDistance(word, other);
      if (edits < best.edits) best = { word: other, edits };
    }
    return best.word;
  };
  return toText(answer.words.map(correct));
}
