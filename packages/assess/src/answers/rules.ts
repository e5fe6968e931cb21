import { indicesByKey, pick } from "@chalkmark/internal";
import { normaliseText } from "@chalkmark/text-features";
import type { GradedAnswers, GradedSet } from "./graded-answers.ts";
import type { AnswerInput } from "./input.ts";
import { type Scheme, type Translation, translate, translationOf } from "./labels.ts";
import { type PlainCase, plainCase } from "./reading/plain-cases.ts";

interface Verdict {
  /** The probabilities of SRA's five labels. */
  fiveWay: number[];
  /** The verdict's share of the result; the members have the rest. */
  weight: number;
  /** Whether it keeps its weight however many graded answers the question has. */
  firm?: boolean;
}

const VERDICTS: Readonly<Record<PlainCase, Verdict>> = {
  blank: { fiveWay: [0, 0, 0, 0, 1], weight: 1, firm: true },
  same: { fiveWay: [1, 0, 0, 0, 0], weight: 0.97, firm: true },
  "no-attempt": { fiveWay: [0, 0, 0, 0.03, 0.97], weight: 0.95, firm: true },
  key: { fiveWay: [0.96, 0.03, 0.01, 0, 0], weight: 0.8 },
  "wrong-value": { fiveWay: [0, 0.1, 0.8, 0.1, 0], weight: 0.8 },
  denied: { fiveWay: [0, 0.07, 0.9, 0.03, 0], weight: 0.75 },
  swapped: { fiveWay: [0, 0.1, 0.9, 0, 0], weight: 0.7 },
  "part-of-key": { fiveWay: [0, 0.7, 0.3, 0, 0], weight: 0.65 },
  "off-topic": { fiveWay: [0.04, 0.16, 0.1, 0.65, 0.05], weight: 0.5 },
  "other-key": { fiveWay: [0.03, 0.02, 0.6, 0.33, 0.02], weight: 0.7 },
};

/** With this many graded answers to a question, a verdict that is not firm has half its weight. */
const HALVING_ANSWERS = 40;

/** Corrects the members' probabilities where the form of an answer, or an earlier grade, settles it. */
export class Rules {
  private readonly translation: Translation;
  private readonly graded: GradedAnswers;
  private readonly plain: boolean;
  private readonly precedents: Map<GradedSet, Map<string, number[]>> = new Map();

  /** With `plain`, only an empty answer is corrected. */
  constructor(scheme: Scheme, graded: GradedAnswers, plain: boolean) {
    this.translation = translationOf(scheme);
    this.graded = graded;
    this.plain = plain;
  }

  apply(input: AnswerInput, probabilities: number[]): number[] {
    const set = this.graded.setOf(input);
    if (input.answer.trim() === "") return this.withVerdict(VERDICTS.blank, probabilities, 0);
    if (this.plain) return probabilities;
    const found = plainCase(input);
    const ruled = found
      ? this.withVerdict(VERDICTS[found], probabilities, set?.answers.length ?? 0)
      : probabilities;
    const earlier = set && this.precedentsOf(set).get(spelling(input.answer));
    if (!earlier) return ruled;
    const doubt = 0.7; // Less than one, so that a single earlier grade prevails.
    return ruled.map(
      (each, label) =>
        (doubt * each + earlier.filter((other) => other === label).length) /
        (doubt + earlier.length),
    );
  }

  private withVerdict(
    { fiveWay, weight, firm }: Verdict,
    probabilities: number[],
    graded: number,
  ): number[] {
    const share = firm ? weight : weight / (1 + (graded / HALVING_ANSWERS) ** 2);
    const [verdict] = translate([fiveWay], this.translation);
    return probabilities.map((each, label) => share * verdict[label] + (1 - share) * each);
  }

  private precedentsOf(set: GradedSet): Map<string, number[]> {
    let found = this.precedents.get(set);
    if (!found) {
      const rows = indicesByKey(set.answers.map(spelling));
      found = new Map([...rows].map(([text, places]) => [text, pick(set.classes, places)]));
      this.precedents.set(set, found);
    }
    return found;
  }
}

function spelling(answer: string): string {
  return normaliseText(answer).toLowerCase().replace(/[.!]$/, "");
}
