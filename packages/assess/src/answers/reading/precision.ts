/** The rules that go by an answer's form alone. */
export type RuleName =
  "blank" | "no-attempt" | "same" | "same-value" | "other-value" | "part-of-value";

/** How often people agree with each rule. */
export const RULE_PRECISION: Readonly<Record<RuleName, number>> = {
  blank: 0.995,
  "no-attempt": 0.98,
  same: 0.98,
  "same-value": 0.98,
  "other-value": 0.95,
  "part-of-value": 0.7,
};
