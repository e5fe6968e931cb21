import { stem } from "@chalkmark/text-features";
import type { AnswerInput } from "../answers/types.ts";
import type { Member } from "../engine/member.ts";
import { memoByInput } from "../engine/memo.ts";
import type { Stage } from "../engine/stack.ts";
import type { Lexicon } from "./shared/similarity.ts";
import { classifierStage, stackedMember } from "./shared/stacking.ts";
import { type Description, toBag } from "./shared/table.ts";
import {
  mutualCoverage,
  negationMeasures,
  newWords,
  overReferences,
  pairs,
  textsOf,
} from "./shared/texts.ts";

/** In the style of CoMeT: models of alignment and, for seen questions only, of words, stacked. */
export function createMember(lexicon: Lexicon): Member<AnswerInput> {
  const aligned = memoByInput((input: AnswerInput) => describeAlignment(input, lexicon));
  const byAlignment = [
    classifierStage(aligned, { learner: "logistic", c: 1 }),
    classifierStage(aligned, {
      learner: "bagging",
      trees: 10,
      maxDepth: 6,
      minLeafRows: 10,
      columnFraction: 0.3,
    }),
  ];
  const byWords = classifierStage(memoByInput(describeWords), { learner: "logistic", c: 5 });
  return stackedMember({
    stages: (seen: boolean): Stage<AnswerInput>[] =>
      seen ? [...byAlignment, byWords] : byAlignment,
    describe: (outputs: number[]): Description => ({ measures: outputs.map(Math.log) }),
  });
}

/** Shares of aligned tokens, stems, synonyms and word pairs, with and without the question's words. */
function describeAlignment(input: AnswerInput, { related }: Lexicon): Description {
  const { question, references, answer } = textsOf(input);
  const synonymous = (first: string, second: string): number =>
    Number(related(first, second) >= 0.5);
  const offered = newWords(answer, question);
  const measures = overReferences(references, (reference) => [
    ...mutualCoverage(answer.stems, reference.stems),
    ...mutualCoverage(answer.words, reference.words),
    ...mutualCoverage(offered, newWords(reference, question), synonymous),
    ...mutualCoverage(pairs(answer.stems), pairs(reference.stems)),
    ...negationMeasures(answer, reference),
  ]);
  return {
    measures: [
      ...measures,
      ...mutualCoverage(answer.stems, question.stems),
      Math.log1p(offered.length),
    ],
  };
}

function describeWords(input: AnswerInput): Description {
  const stems = textsOf(input).answer.words.map(stem);
  return { bag: toBag([...stems, ...pairs(stems)]), domains: [input.questionKey] };
}
