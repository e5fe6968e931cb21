import { editDistance } from "@chalkmark/text-features";
import type { AnswerInput } from "../answers/types.ts";
import type { Member } from "../engine/member.ts";
import { describedMember } from "./shared/classifier.ts";
import { type Lexicon, spelledAlike } from "./shared/similarity.ts";
import { coverage, overReferences, share, type Text, textsOf } from "./shared/texts.ts";

/** In the style of CELI: the cost of editing the answer into the reference, word by word. */
export function createMember({ related }: Lexicon): Member<AnswerInput> {
  const alike = (first: string, second: string): number => {
    const spelling = spelledAlike(first, second);
    return Math.max(related(first, second), spelling > 0.5 ? spelling : 0);
  };
  const substitute = (from: string, to: string): number => 1 - alike(from, to);
  const free = (): number => 0;
  const closeness = ({ content: from }: Text, { content: to }: Text): number[] =>
    [
      share(editDistance(from, to, { substitute }), Math.max(from.length, to.length)),
      // Entailment is one-sided: the answer may say more than the reference, or less.
      share(editDistance(from, to, { substitute, remove: free }), to.length),
      share(editDistance(from, to, { substitute, insert: free }), from.length),
      // The same two where words may move at no cost.
      1 - coverage(to, from, alike),
      1 - coverage(from, to, alike),
    ].map((distance) => 1 - distance);
  return describedMember((input) => {
    const { question, references, answer } = textsOf(input);
    return {
      measures: [
        ...overReferences(references, (reference) => closeness(answer, reference)),
        ...closeness(answer, question),
      ],
    };
  });
}
