import { indicesByKey, pick } from "@chalkmark/internal";
import type { AnswerInput } from "../answers/types.ts";
import type { Context, Member, Predictor, Training } from "../engine/member.ts";
import { singleTarget } from "../engine/members.ts";
import { memoByInput } from "../engine/memo.ts";
import { subset } from "../engine/training.ts";
import { type Classifier, fitClassifier, openClassifier } from "./shared/classifier.ts";
import type { Lexicon } from "./shared/similarity.ts";
import type { ScenarioSettings } from "./shared/stacking.ts";
import type { Description } from "./shared/table.ts";
import {
  coverage,
  mutualCoverage,
  negationMeasures,
  newWords,
  overReferences,
  pairs,
  type Text,
  textsOf,
} from "./shared/texts.ts";

interface State {
  general: Classifier;
  byType: [questionWord: string, classifier: Classifier][];
}

const QUESTION_WORDS: readonly string[] = [
  "why",
  "how",
  "what",
  "which",
  "where",
  "explain",
  "describe",
];
/** A type with fewer questions than this uses the general classifier. */
const QUESTIONS_IN_A_TYPE = 15;

/** In the style of EHU-ALM's third run: a classifier for each scenario and question word. */
export function createMember(lexicon: Lexicon): Member<AnswerInput, ScenarioSettings, State> {
  const measured = memoByInput((input: AnswerInput) => measure(input, lexicon));
  const describe = (inputs: readonly AnswerInput[], seen: boolean): Description[] =>
    inputs.map((input) => ({
      measures: measured(input),
      domains: seen ? [input.questionKey] : [],
    }));
  return {
    async fit(
      training: Training<AnswerInput>,
      { seen, c }: ScenarioSettings,
      context: Context,
    ): Promise<State> {
      const fit = ({ inputs, targets }: Training<AnswerInput>): Promise<Classifier> =>
        fitClassifier(describe(inputs, seen), targets[0], { learner: "logistic", c }, context);
      const byType: State["byType"] = [];
      for (const [type, rows] of indicesByKey(training.inputs.map(questionWord))) {
        const part = subset(training, rows);
        if (new Set(part.groups).size >= QUESTIONS_IN_A_TYPE) byType.push([type, await fit(part)]);
      }
      return { general: await fit(training), byType };
    },
    async open(state: State, { seen }: ScenarioSettings): Promise<Predictor<AnswerInput>> {
      const general = openClassifier(state.general);
      const byType = new Map(
        state.byType.map(([type, classifier]) => [type, openClassifier(classifier)]),
      );
      return singleTarget((inputs) => {
        const probabilities = new Array<number[]>(inputs.length);
        for (const [type, rows] of indicesByKey(inputs.map(questionWord))) {
          const read = byType.get(type) ?? general;
          for (const [at, row] of read(describe(pick(inputs, rows), seen)).entries())
            probabilities[rows[at]] = row;
        }
        return probabilities;
      });
    },
  };
}

function questionWord(input: AnswerInput): string {
  const { words } = textsOf(input).question;
  return QUESTION_WORDS.find((word) => words.includes(word)) ?? "";
}

function measure(input: AnswerInput, { related, opposed }: Lexicon): number[] {
  const { question, references, answer } = textsOf(input);
  const compare = (first: Text, second: Text): number[] => [
    ...mutualCoverage(first.content, second.content, related),
    ...mutualCoverage(first.stems, second.stems),
    mutualCoverage(pairs(first.stems), pairs(second.stems))[0],
  ];
  const againstReferences = overReferences(references, (reference) => [
    ...compare(answer, reference),
    coverage(newWords(reference, question), answer.content, related),
    coverage(reference.stems, question.stems),
    coverage(answer.content, reference.content, opposed),
    ...negationMeasures(answer, reference),
  ]);
  return [...againstReferences, ...compare(answer, question), Math.log1p(answer.words.length)];
}
