import { AssessError, checkOptions } from "../../engine/errors.ts";
import { loadAssessor } from "../model.ts";
import { checkBaseline, testBaseline } from "./baseline.ts";
import { resolveLimits, testLimits } from "./limits.ts";
import { logOf } from "./measures.ts";
import { reviewReplies, tutorOf } from "./review.ts";
import { summarise } from "./summary.ts";
import type { Demand, Gate, GatedReply, GateOptions, Verdict } from "./types.ts";

/**
 * Checks and labels tutors' replies, and says whether every tutor is within the limits.
 *
 * @example
 * const { failures } = await gateTutors(replies, { min: { actionability: 0.7 } });
 * expect(failures).toEqual([]);
 */
export async function gateTutors(
  replies: readonly GatedReply[],
  options: GateOptions = {},
): Promise<Verdict> {
  checkOptions("gateTutors", options, "min max baseline assessor onProgress signal");
  if (!(replies?.length > 0)) throw new AssessError("bad-input", "There are no replies to gate.");
  const { baseline, signal, onProgress, assessor = await loadAssessor() } = options;
  const dimensions = assessor.dimensions.map(({ name, labels }) => ({
    name,
    labels,
    counted: labels.includes("Yes") ? "Yes" : labels[0],
  }));
  const limits = resolveLimits(options, dimensions);
  if (baseline !== undefined) checkBaseline(baseline, [...new Set(replies.map(tutorOf))]);
  const responses = await reviewReplies(replies, assessor, { signal, onProgress });
  const log = logOf(replies, responses);
  const demands = [
    ...testLimits(log, limits),
    ...(baseline === undefined ? [] : testBaseline(log, baseline, dimensions)),
  ];
  const gates = demands.filter(isTested);
  const failures = gates.filter(({ passed }) => !passed).map(({ message }) => message);
  const skipped = demands.filter((demand) => !isTested(demand));
  const summary = summarise(log, dimensions);
  return { passed: failures.length === 0, failures, ...summary, gates, skipped, responses };
}

function isTested(demand: Demand): demand is Gate {
  return "passed" in demand;
}
