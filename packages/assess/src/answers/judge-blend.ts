import { sum } from "@chalkmark/internal";

/** The blend's log-odds are the words' times the first, plus the judge's times the second, plus the third. */
const WORDS_WEIGHT = 0.5;
const JUDGE_WEIGHT = 0.7;
const BIAS = 0;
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
  const others = probabilities.map((each, label) => (label > best ? Math.max(each, LEAST_PROBABILITY) : 0));
  const words = Math.log(Math.max(probabilities[best], LEAST_PROBABILITY) / sum(others));
  if (!Number.isFinite(words)) return { probabilities: [...probabilities], logOdds: { words: 0, judge } };
  const blended = 1 / (1 + Math.exp(-(readable ? WORDS_WEIGHT * words + JUDGE_WEIGHT * judge + BIAS : judge)));
  return {
    probabilities: others.map((each, label) => (label === best ? blended : ((1 - blended) * each) / sum(others))),
    logOdds: { words, judge },
  };
}
