import type { ChatReply, Checked, CheckOptions, TutorReply } from "../checks/types.ts";
import type { Assessment, Assessor } from "../types.ts";

export interface GatedReply extends TutorReply {
  /** Default `tutor`. */
  tutor?: string;
  /** The conversation. Its turns are not counted as independent, and it pairs different tutors. */
  dialogueId?: string;
}

export type GatedChat = ChatReply & Pick<GatedReply, "tutor" | "dialogueId">;

export interface GateOptions extends CheckOptions {
  /** The least share of `Yes`, by dimension. */
  min?: Readonly<Record<string, number>>;
  /** The greatest share of replies with a finding, by check, in place of `CHECK_LIMITS`. */
  max?: Readonly<Record<string, number>>;
  /** The tutor that no other may be significantly worse than. */
  baseline?: string;
  /** By default, the bundled `fast` one. */
  assessor?: Pick<Assessor, "dimensions" | "assess">;
}

export interface ReviewedReply extends Checked {
  tutor: string;
  dialogueId: string;
  turn?: number;
  response: string;
  /** Where it follows no mistake, MRBench's four dimensions have the label `not applicable`. */
  dimensions: Assessment;
}

export interface Share {
  /** The replies that it applies to. With none, the other figures are null. */
  n: number;
  share: number | null;
  /** The ends of the 95% interval. */
  low: number | null;
  high: number | null;
}

export interface Dimension {
  name: string;
  labels: readonly string[];
  /** The label whose share is reported: `Yes`, where the dimension has it. */
  counted: string;
}

export interface TutorSummary {
  tutor: string;
  n: number;
  dimensions: Record<string, Share & { counts: Record<string, number> }>;
  /** The share with a finding, of the replies that each check could run on. */
  checks: Record<string, Share>;
}

export interface Comparison {
  dimension: string;
  first: string;
  second: string;
  /** The first tutor's share minus the second's. */
  difference: number;
  /** Adjusted for the number of pairs compared on this dimension. */
  pValue: number;
  differs: boolean;
}

export interface Summary {
  dimensions: Dimension[];
  tutors: TutorSummary[];
  comparisons: Comparison[];
}

/** What is asked of one tutor: a `minimum`, a `maximum` or a `baseline`, on a dimension or a check. */
export interface Demand {
  tutor: string;
  dimension?: string;
  check?: string;
  minimum?: number;
  maximum?: number;
  baseline?: string;
  /** What was found, or why it could not be tested. */
  message: string;
}

export interface Gate extends Demand {
  share: number;
  passed: boolean;
  /** Against a baseline: one-sided, and adjusted for the tutor's other comparisons. */
  pValue?: number;
  /** Indices into `responses`: the replies that count against the tutor. */
  replies: number[];
  /** Against a baseline: the replies that got worse, each with the baseline's to the same dialogue. */
  worse?: { reply: number; before: number }[];
}

export interface Verdict extends Summary {
  passed: boolean;
  /** The failed gates' messages. */
  failures: string[];
  gates: Gate[];
  /** What could not be tested, and so neither passed nor failed. */
  skipped: Demand[];
  /** For each check that could not run on some replies, a sentence on how many and why. */
  unchecked: string[];
  responses: ReviewedReply[];
}
