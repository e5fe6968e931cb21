import type { Answer } from "../types.ts";
import { type PlainCase, plainCase } from "./plain-cases.ts";

export interface Verdict {
  /** The probabilities of SRA's five labels. */
  fiveWay: number[];
  /** The verdict's share of the result; the members have the rest. */
  weight: number;
  /** Whether it keeps its weight however many graded answers the question has. */
  firm?: boolean;
}

export const VERDICTS: Readonly<Record<PlainCase, Verdict>> = {
  blank: { fiveWay: [0, 0, 0, 0, 1], weight: 1, firm: true },
  same: { fiveWay: [1, 0, 0, 0, 0], weight: 0.97, firm: true },
  "no-attempt": { fiveWay: [0, 0, 0, 0.03, 0.97], weight: 0.95, firm: true },
  key: { fiveWay: [0.96, 0.03, 0.01, 0, 0], weight: 0.8 },
  "wrong-value": { fiveWay: [0, 0.1, 0.8, 0.1, 0], weight: 0.8 },
  denied: { fiveWay: [0, 0.07, 0.9, 0.03, 0], weight: 0.75 },
  swapped: { fiveWay: [0, 0.1, 0.9, 0, 0], weight: 0.7 },
  "part-of-key": { fiveWay: [0, 0.7, 0.3, 0, 0], weight: 0.65 },
  "off-topic": { fiveWay: [0.04, 0.16, 0.1, 0.65, 0.05], weight: 0.5 },
  "other-key": { fiveWay: [0.03, 0.02, 0.6, 0.33, 0.02], weight: 0.7 },
};

/** What the form of each answer settles, if anything. It is code, and serves every model. */
export async function verdictsFor(inputs: readonly Answer[]): Promise<(Verdict | undefined)[]> {
  return inputs.map(plainCase).map((found) => found && VERDICTS[found]);
}
