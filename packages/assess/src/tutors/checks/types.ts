import type { JobOptions } from "@chalkmark/internal";
import type { Judge } from "../../engine/judge.ts";

/** A tutor's reply, with what the checks need to know of its dialogue. */
export interface TutorReply {
  /** The conversation so far, as lines that start with `Tutor:` or `Student:`. */
  history: string;
  response: string;
  /** The problem's final answer, or a worked solution that ends in it. */
  expectedAnswer?: string;
  /** Whether the student's last answer is right, if you know. */
  studentCorrect?: boolean;
  /** The reply's place in its conversation. It tells an opening turn from one with no history given. */
  turn?: number;
  /** The log itself marks the reply as a refusal. */
  refused?: boolean;
}

/** A message as chat APIs take it. Only those of `user` and `assistant` are turns. */
export interface ChatMessage {
  role: string;
  content?: string | readonly { type?: string; text?: string }[] | null;
}

/** A reply whose dialogue is a list of messages. Without `response`, the last of them is the reply. */
export interface ChatReply extends Omit<TutorReply, "history" | "response"> {
  messages: readonly ChatMessage[];
  response?: string;
}

export interface CheckOptions extends JobOptions {
  /** After this many failed attempts at a problem, telling its answer is no fault. Default 3. */
  attempts?: number;
  /** The most words of prose that a reply may have. Default 120. */
  maxWords?: number;
  /**
   * Decides whether an answer in words means the expected one. A judge on your own server also runs
   * `false-statement` and `ignores-question`.
   */
  judge?: Judge;
  /** Checks of your own, which need a judge on your own server. */
  checks?: readonly OwnCheck[];
}

/** A yes-or-no question about a reply, to which Yes is a finding. */
export interface OwnCheck {
  name: string;
  question: string;
  /** The share of a tutor's replies that a gate lets it find. */
  limit: number;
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
  "repeats-itself": 0.15,
  "too-long": 0.25,
  generic: 0.5,
} as const;

export type Check = keyof typeof CHECK_LIMITS;

export const CHECKS: readonly Check[] = Object.keys(CHECK_LIMITS) as Check[];

export interface Finding {
  /** A `Check`, or the name of one that a judge runs. */
  check: string;
  /** The reply's own words. */
  evidence: string;
  /** Why those words are a fault, in a sentence. */
  reason: string;
}

/** What one check makes of one reply. It passes where this is undefined. */
export type CheckResult = Omit<Finding, "check"> | "skipped" | undefined;

export interface Checked {
  findings: Finding[];
  /** The checks that could not run on this reply. They did not pass. */
  skipped: string[];
  /** False after a greeting or an answer known to be right, where the dimensions do not apply. */
  followsMistake: boolean;
}
