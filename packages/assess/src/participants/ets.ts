import { mean, pick, range } from "@chalkmark/internal";
import { bleu, countNgrams, type NgramOptions, overlap } from "@chalkmark/text-features";
import { GradedAnswers, type GradedSet, gradedSets } from "../answers/graded-answers.ts";
import type { AnswerInput } from "../answers/types.ts";
import type { Member, Predictor, Training } from "../engine/member.ts";
import { singleTarget } from "../engine/members.ts";
import { memoByInput } from "../engine/memo.ts";
import type { Stage } from "../engine/stack.ts";
import { classifierStage, stackedMember } from "./shared/stacking.ts";
import type { Description } from "./shared/table.ts";
import { overReferences, type Text, textsOf } from "./shared/texts.ts";

const QUESTIONS_IN_A_TOPIC = 5;

/** In the style of ETS's second run: stacked n-gram models and similarities, with domain adaptation. */
export const member: Member<AnswerInput> = stackedMember({ stages, findTopics, describe });

function describe(
  outputs: number[],
  input: AnswerInput,
  topics: string[],
  seen: boolean,
): Description {
  const words = topicWords(input);
  const topic = topics.find((word) => words.has(word));
  return {
    measures: [...similarities(input), ...outputs],
    domains: [...(topic ? [topic] : []), ...(seen ? [input.questionKey] : [])],
  };
}

const similarities: (input: AnswerInput) => number[] = memoByInput((input: AnswerInput) => {
  const { question, references, answer } = textsOf(input);
  const compare = (other: Text): number[] => {
    const { f1, count, lesk, cosine } = overlap(answer.words, other.words);
    const stemmed = bleu(answer.stems, other.stems, { maxSize: 2 });
    return [stemmed.bleu, ...stemmed.precisions, ...stemmed.recalls, f1, count, lesk, cosine];
  };
  return [...overReferences(references, compare), ...compare(question)];
});

function ngramsOf(options: NgramOptions): (input: AnswerInput) => Uint32Array {
  return memoByInput(
    (input: AnswerInput) =>
      countNgrams([textsOf(input).answer.words.join(" ")], { ...options, boundaries: true })
        .keys as Uint32Array,
  );
}

const BAGS: readonly ((input: AnswerInput) => Uint32Array)[] = [
  ngramsOf({ unit: "word", sizes: [1, 3] }),
  ngramsOf({ unit: "character", sizes: [4, 5] }),
];

/** The highest and the mean similarity to the question's answers that have the best label. */
const correctAnswers: Member<AnswerInput, unknown, GradedSet[]> = {
  async fit({ inputs, targets: [{ classes }] }: Training<AnswerInput>): Promise<GradedSet[]> {
    const rows = range(inputs.length).filter((row) => classes[row] === 0);
    return gradedSets(pick(inputs, rows), pick(classes, rows)).sets;
  },
  async open(sets: GradedSet[]): Promise<Predictor<AnswerInput>> {
    const graded = new GradedAnswers(sets);
    return singleTarget((inputs) =>
      graded
        .similarities(inputs)
        .map((all) => (all.length > 0 ? [Math.max(...all), mean(all)] : [0, 0])),
    );
  },
};

function stages(seen: boolean): Stage<AnswerInput>[] {
  const ngrams = BAGS.map((bagOf) =>
    classifierStage((input) => ({ bag: bagOf(input), domains: seen ? [input.questionKey] : [] }), {
      learner: "logistic",
      c: seen ? 5 : 1,
    }),
  );
  return seen ? [...ngrams, { member: correctAnswers }] : ngrams;
}

/** An answer carries no module, so questions that share their most widespread word stand in for one. */
function findTopics(inputs: readonly AnswerInput[]): string[] {
  const counts = new Map<string, number>();
  for (const input of new Map(inputs.map((each) => [each.questionKey, each])).values()) {
    for (const word of topicWords(input)) counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const common = [...counts].filter(([, count]) => count >= QUESTIONS_IN_A_TOPIC);
  return common.sort((a, b) => b[1] - a[1] || (a[0] < b[0] ? -1 : 1)).map(([word]) => word);
}

function topicWords(input: AnswerInput): Set<string> {
  return new Set(
    textsOf(input).references.flatMap(({ stems }) => stems.filter((word) => word.length > 3)),
  );
}
