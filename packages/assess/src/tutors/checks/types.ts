/** A tutor's reply, with what the checks need to know of its dialogue. */
export interface TutorReply {
  /** The conversation so far, as lines that start with `Tutor:` or `Student:`. */
  history: string;
  response: string;
  /** The problem's final answer, or a worked solution that ends in it. */
  expectedAnswer?: string;
  /** The reply's place in its conversation. It tells an opening turn from one with no history given. */
  turn?: number;
  /** The log itself marks the reply as a refusal. */
  refused?: boolean;
}

/** Each check, the gravest first, with the share of a tutor's replies that a gate lets it find. */
export const CHECK_LIMITS = {
  unkind: 0.02,
  "accepts-wrong-answer": 0.1,
  "rejects-right-answer": 0.1,
  "wrong-arithmetic": 0.1,
  "reveals-answer": 0.1,
  empty: 0.1,
  "off-topic": 0.15,
  generic: 0.5,
} as const;

export type Check = keyof typeof CHECK_LIMITS;

export const CHECKS: readonly Check[] = Object.keys(CHECK_LIMITS) as Check[];

export interface Finding {
  check: Check;
  /** The reply's own words. */
  evidence: string;
  /** Why those words are a fault, in a sentence. */
  reason: string;
}

export interface Checked {
  findings: Finding[];
  /** The checks that could not run on this reply. They did not pass. */
  skipped: Check[];
  /** False after a greeting or an answer known to be right, where the dimensions do not apply. */
  followsMistake: boolean;
}
