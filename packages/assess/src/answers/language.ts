import { type AnalysedText, isForeign, looksEnglish } from "@chalkmark/text-features";
import { memoByInput } from "../engine/memo.ts";
import { BUNDLED, type GraderModel } from "./model.ts";
import { compare } from "./reading/comparison.ts";
import type { Answer, Scenario } from "./types.ts";

/** Fewer rows than this share in another language teach nothing of it. */
const LEAST_SHARE = 0.1;
const LEAST_SHARED = 0.3;
/** The share of the members' probabilities that is kept on a row that they cannot read. It keeps their ranking. */
const KEPT_SHARE = 0.05;

export function isMultilingual(rows: readonly Answer[]): boolean {
  const step = Math.ceil(rows.length / 500);
  const sample = rows.filter((_, row) => row % step === 0);
  return sample.filter((row) => isForeign(row)).length > LEAST_SHARE * sample.length;
}

/** The scenarios in which a model's ensemble reads nothing but English. */
export function englishOnly(model: GraderModel): Scenario[] {
  // Format 1 does not say, but it has the answers.
  const texts = model.graded.flatMap((set) => ("answers" in set ? set.answers : []));
  const own =
    model.multilingual ?? isMultilingual(texts.map((answer) => ({ references: [], answer })));
  const reads = (name: string): boolean =>
    name === BUNDLED ? model.bundled?.model.multilingual === true : own;
  return (["seen", "unseen"] as const).filter(
    (scenario) => !model.panels[scenario].members.some(reads),
  );
}

/** Whether a question is in another language, for each of its analysed references. */
const isSettingForeign: (question: AnalysedText) => (reference: AnalysedText) => boolean =
  memoByInput((question: AnalysedText) =>
    memoByInput((reference: AnalysedText) =>
      isForeign({ question: question.text, references: [reference.text], answer: "" }),
    ),
  );

/**
 * Whether a row is in another language than English. Detection is slow, so it is done once for a
 * question, and an answer is in the question's language if many of its words are the question's, the
 * reference's or English stop words.
 */
export function isUnreadable(input: Answer): boolean {
  const {
    question,
    answer,
    matches: [{ reference }],
  } = compare(input);
  if (isSettingForeign(question)(reference)) return true;
  const shared = answer.terms.filter(
    ({ key, kind }) => kind === "filler" || question.byKey.has(key) || reference.byKey.has(key),
  );
  return shared.length < LEAST_SHARED * answer.terms.length && !looksEnglish(input.answer);
}

export function nearChance(probabilities: readonly number[]): number[] {
  return probabilities.map((each) => KEPT_SHARE * each + (1 - KEPT_SHARE) / probabilities.length);
}
