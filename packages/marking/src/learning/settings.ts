/**
 * The learner's settings, as `scripts/fit-settings.ts` prints them. They were fitted on questions
 * that are in no training split. The judge's two were chosen on the licensed corpora's training rows,
 * each read by a judge that never saw its corpus.
 */
export const SETTINGS = {
  /** Multiplies the grader's log-odds. */
  priorWeight: 0.54,
  /** The judge's share of the log-odds, where there is one, and what multiplies their blend. */
  judgeShare: 0.6,
  judgeScale: 1.8,
  /** Added to the log-odds of reaching a part mark, in proportion to the marks that it lacks. */
  partMarkBias: 0.55,
  /** Multiplies an answer's standardised similarity to the classmates who seem right. */
  neighbourWeight: 0.35,
  /** Multiplies how far it has the character n-grams that go with a high prior in the class. */
  commonNgramWeight: 0.52,
  // The kernel's variances, in log-odds: an intercept, and slopes on the prior and on length.
  interceptVariance: 3.6,
  priorSlopeVariance: 0.45,
  lengthSlopeVariance: 0.54,
  // The variance of each kind of similarity.
  letters: 3.2,
  closeLetters: 1.6,
  words: 1.8,
  keyWords: 3.1,
  commonLetters: 1.6,
  meaning: 2.1,
  closeMeaning: 1.8,
  polarity: 1.6,
  /** The inverse of the curvature that each mark is taken to have. */
  noise: 5.3,
  /** Multiplies the posterior variance in the probit approximation, which shrinks the log-odds. */
  varianceScale: 0.17,
  /** Multiplies the log-odds after that. */
  inverseTemperature: 1.8,
  /** Multiplies the correction that is learnt from the marks on other questions. */
  transferWeight: 0.55,
  /** The L2 penalty on that correction. */
  transferPenalty: 2.7,
};

export type Settings = typeof SETTINGS;
