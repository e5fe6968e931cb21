import { indicesByKey, pick } from "@chalkmark/internal";
import { normaliseText } from "@chalkmark/text-features";
import type { GradedAnswers, GradedSet } from "./graded-answers.ts";
import { type Scheme, type Translation, translate, translationOf } from "./labels.ts";
import { VERDICTS, type Verdict, verdictsFor } from "./reading/verdicts.ts";
import type { AnswerInput } from "./types.ts";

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

  async apply(inputs: readonly AnswerInput[], probabilities: number[][]): Promise<number[][]> {
    const verdicts = this.plain ? [] : await verdictsFor(inputs);
    return inputs.map((input, row) => this.correct(input, verdicts[row], probabilities[row]));
  }

  private correct(
    input: AnswerInput,
    verdict: Verdict | undefined,
    probabilities: number[],
  ): number[] {
    const set = this.graded.setOf(input);
    if (input.answer.trim() === "") return this.withVerdict(VERDICTS.blank, probabilities, 0);
    if (this.plain) return probabilities;
    const ruled = verdict
      ? this.withVerdict(verdict, probabilities, set?.answers.length ?? 0)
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
