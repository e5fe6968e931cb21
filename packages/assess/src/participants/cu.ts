import { stem } from "@chalkmark/text-features";
import type { AnswerInput } from "../answers/types.ts";
import type { Member } from "../engine/member.ts";
import { describedMember } from "./shared/classifier.ts";
import type { Lexicon } from "./shared/similarity.ts";
import { toBag } from "./shared/table.ts";
import {
  mutualCoverage,
  overReferences,
  pairs,
  type Text,
  textsOf,
  type Words,
} from "./shared/texts.ts";

/** In the style of CU: bags of words, stems and parts of speech, and how far the reference's are shared. */
export function createMember({ wordNet }: Lexicon): Member<AnswerInput> {
  const bags = ({ words }: Text): Words[] => [
    words.map(stem),
    words,
    pairs(words.map((word) => wordNet.lookUp(word).partOfSpeech)),
  ];
  return describedMember((input) => {
    const { references, answer } = textsOf(input);
    const own = bags(answer);
    return {
      bag: toBag(own.flatMap((terms, kind) => terms.map((term) => `${kind} ${term}`))),
      measures: overReferences(references, (reference) =>
        bags(reference).flatMap((terms, kind) => mutualCoverage(own[kind], terms)),
      ),
    };
  });
}
