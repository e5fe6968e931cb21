import { mean, pick, range } from "@chalkmark/internal";
import { bleu, countNgrams, type NgramOptions, overlap } from "@chalkmark/text-features";
import type { Context, Member, Predictor, Training } from "../../engine/member.ts";
import { memoByInput } from "../../engine/memo.ts";
import { GradedAnswers, type GradedSet, gradedSets } from "../graded-answers.ts";
import type { AnswerInput } from "../input.ts";
import { type Classifier, fitClassifier, openClassifier, predictor } from "./shared/classifier.ts";
import {
  classifierStage,
  fitStages,
  openStages,
  type Reader,
  type ScenarioSettings,
  type Stage,
} from "./shared/stacking.ts";
import type { Description } from "./shared/table.ts";
import { overReferences, type Text, textsOf } from "./shared/texts.ts";

interface State {
  stages: unknown[];
  /** Words that many training questions have, the most widespread first. */
  topics: string[];
  last: Classifier;
}

const QUESTIONS_IN_A_TOPIC = 5;

/** In the style of ETS's second run: stacked n-gram models and similarities, with domain adaptation. */
export const member: Member<AnswerInput, ScenarioSettings, State> = {
  async fit(
    training: Training<AnswerInput>,
    { seen, c }: ScenarioSettings,
    context: Context,
  ): Promise<State> {
    const { states, outputs } = await fitStages(stagesFor(seen), training, seen, context);
    const topics = findTopics(training.inputs);
    const rows = training.inputs.map((input, row) => describe(input, outputs[row], topics, seen));
    const last = await fitClassifier(
      rows,
      training.targets[0],
      { learner: "logistic", c },
      context,
    );
    return { stages: states, topics, last };
  },
  async open(
    { stages, topics, last }: State,
    { seen }: ScenarioSettings,
  ): Promise<Predictor<AnswerInput>> {
    const read = openStages(stagesFor(seen), stages);
    const classify = openClassifier(last);
    return predictor((inputs) =>
      classify(read(inputs).map((outputs, row) => describe(inputs[row], outputs, topics, seen))),
    );
  },
};

function describe(
  input: AnswerInput,
  outputs: number[],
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
const correctAnswers: Stage<GradedSet[]> = {
  async fit({ inputs, targets: [{ classes }] }: Training<AnswerInput>): Promise<GradedSet[]> {
    const rows = range(inputs.length).filter((row) => classes[row] === 0);
    return gradedSets(pick(inputs, rows), pick(classes, rows)).sets;
  },
  open(sets: GradedSet[]): Reader {
    const graded = new GradedAnswers(sets);
    return (inputs: readonly AnswerInput[]): number[][] =>
      graded
        .similarities(inputs)
        .map((all) => (all.length > 0 ? [Math.max(...all), mean(all)] : [0, 0]));
  },
};

function stagesFor(seen: boolean): Stage[] {
  const ngrams = BAGS.map((bagOf) =>
    classifierStage((input) => ({ bag: bagOf(input), domains: seen ? [input.questionKey] : [] }), {
      learner: "logistic",
      c: seen ? 5 : 1,
    }),
  );
  return seen ? [...ngrams, correctAnswers] : ngrams;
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
