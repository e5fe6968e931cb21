import { sum } from "@chalkmark/internal";

// The blend is a logistic regression of full marks on the two log-odds, over 2,003 English answers of
// the licensed corpora, each read by a grader and a judge that never saw its corpus. These values
// are the rounded mean of two fits. One weighs Beetle, SciEntsBank and SAF equally (0.39, 0.89, -0.2).
// The other adds Stita's 58 answers, which have no questions and on which the judge is far too
// generous, and weighs each corpus by the square root of its size (0.56, 0.46, -0.36).
const WORDS_WEIGHT = 0.5;
const JUDGE_WEIGHT = 0.7;
const BIAS = -0.3;
const LEAST_PROBABILITY = 1e-6;

/** The two opinions on whether an answer earns the best label. */
export interface LogOdds {
  /** From its words, after the rules that go by words. */
  words: number;
  judge: number;
}

/**
 * Moves the probability of the best label by a judge's log-odds. The other labels share the rest in
 * their old proportions. Where the words cannot be read, the judge decides alone.
 */
export function blendJudge(
  probabilities: readonly number[],
  judge: number,
  readable: boolean,
): { probabilities: number[]; logOdds: LogOdds } {
  // Marks above a question's own maximum have no probability.
  const best = probabilities.findIndex((probability) => probability > 0);
  const others = probabilities.map((each, label) =>
    label > best ? Math.max(each, LEAST_PROBABILITY) : 0,
  );
  const words = Math.log(Math.max(probabilities[best], LEAST_PROBABILITY) / sum(others));
  if (!Number.isFinite(words))
    return { probabilities: [...probabilities], logOdds: { words: 0, judge } };
  const blended =
    1 / (1 + Math.exp(-(readable ? WORDS_WEIGHT * words + JUDGE_WEIGHT * judge + BIAS : judge)));
  return {
    probabilities: others.map((each, label) =>
      label === best ? blended : ((1 - blended) * each) / sum(others),
    ),
    logOdds: { words, judge },
  };
}
