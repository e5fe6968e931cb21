/** The rules that go by an answer's form alone. */
export type RuleName =
  "blank" | "no-attempt" | "same" | "same-value" | "other-value" | "part-of-value" | "near-miss";

/**
 * How often people agree with each rule, as `scripts/measure-rules.ts --half development` prints it.
 * The corpora have too few blank answers, parts of values and near misses, so those three are set.
 */
export const RULE_PRECISION: Readonly<Record<RuleName, number>> = {
  blank: 0.995,
  "no-attempt": 0.985,
  same: 0.998,
  "same-value": 0.997,
  "other-value": 0.952,
  "part-of-value": 0.7,
  "near-miss": 0.6,
};
