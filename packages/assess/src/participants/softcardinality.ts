import { softCardinality } from "@chalkmark/text-features";
import type { AnswerInput } from "../answers/types.ts";
import type { Member } from "../engine/member.ts";
import { describedMember } from "./shared/classifier.ts";
import { spelledAlike } from "./shared/similarity.ts";
import type { Description } from "./shared/table.ts";
import { share, textsOf, type Words } from "./shared/texts.ts";

/** In the style of SoftCardinality: soft sizes of the question, reference and answer, and their ratios. */
export const member: Member<AnswerInput> = describedMember(describe);

function describe(input: AnswerInput): Description {
  const texts = textsOf(input);
  const [question, answer] = [texts.question.stems, texts.answer.stems];
  const references = texts.references.map(({ stems }) => stems);
  const likeness = references.map((reference) => sentenceSimilarity(answer, reference));
  const closest = references[likeness.indexOf(Math.max(...likeness))];
  // The same measure one level up: how much the answer adds to the references as a set of sentences.
  const added = 1 / likeness.reduce((total, alike) => total + alike ** 2, 1);
  const [asked, all] = [size(question), size(question, closest, answer)];
  const [referenceNews, answerNews] = [
    size(question, closest) - asked,
    size(question, answer) - asked,
  ];
  const sharedNews = referenceNews + answerNews - (all - asked);
  return {
    measures: [
      ...compare(answer, closest),
      ...compare(answer, question),
      ...compare(closest, question),
      added,
      sharedNews,
      share(sharedNews, referenceNews),
      share(sharedNews, answerNews),
      answerNews - sharedNews,
      referenceNews - sharedNews,
    ],
  };
}

/** The soft size of the union of some texts. */
function size(...texts: Words[]): number {
  return softCardinality([...new Set(texts.flat())], spelledAlike, { power: 2 });
}

/** Sizes of two texts, their union, intersection (by inclusion and exclusion) and differences; then ratios. */
function compare(first: Words, second: Words): number[] {
  const [one, other, union] = [size(first), size(second), size(first, second)];
  const both = one + other - union;
  const wholes = [one, other, union, Math.min(one, other), Math.sqrt(one * other)];
  return [
    one,
    other,
    union,
    both,
    one - both,
    other - both,
    ...wholes.map((whole) => share(both, whole)),
  ];
}

function sentenceSimilarity(first: Words, second: Words): number {
  const total = size(first) + size(second);
  return share(2 * (total - size(first, second)), total);
}
