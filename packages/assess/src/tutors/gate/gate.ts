import { AssessError, checkOptions } from "../../engine/errors.ts";
import { CHECK_OPTIONS } from "../checks/check.ts";
import { toTutorReply } from "../checks/input.ts";
import { loadAssessor } from "../model.ts";
import { checkBaseline, testBaseline } from "./baseline.ts";
import { describeUnchecked, resolveLimits, testLimits } from "./limits.ts";
import { logOf } from "./measures.ts";
import { reviewReplies, tutorOf } from "./review.ts";
import { summarise } from "./summary.ts";
import type { Demand, Gate, GatedChat, GatedReply, GateOptions, Verdict } from "./types.ts";

/**
 * Checks and labels tutors' replies, and says whether every tutor is within the limits.
 *
 * @example
 * const { failures } = await gateTutors(replies, { min: { actionability: 0.7 } });
 * expect(failures).toEqual([]);
 */
export async function gateTutors(
  given: readonly (GatedReply | GatedChat)[],
  options: GateOptions = {},
): Promise<Verdict> {
  checkOptions("gateTutors", options, `min max baseline assessor ${CHECK_OPTIONS}` as const);
  if (!(given?.length > 0)) throw new AssessError("bad-input", "There are no replies to gate.");
  const replies = given.map(toTutorReply);
  const { baseline, assessor = await loadAssessor() } = options;
  const dimensions = assessor.dimensions.map(({ name, labels }) => ({
    name,
    labels,
    counted: labels.includes("Yes") ? "Yes" : labels[0],
  }));
  const limits = resolveLimits(options, dimensions);
  if (baseline !== undefined) checkBaseline(baseline, [...new Set(replies.map(tutorOf))]);
  const responses = await reviewReplies(replies, assessor, options);
  const log = logOf(replies, responses, [...limits.checks.keys()]);
  const demands = [
    ...testLimits(log, limits),
    ...(baseline === undefined ? [] : testBaseline(log, baseline, dimensions)),
  ];
  const gates = demands.filter(isTested);
  const failures = gates.filter(({ passed }) => !passed).map(({ message }) => message);
  const skipped = demands.filter((demand) => !isTested(demand));
  const summary = summarise(log, dimensions);
  return {
    passed: failures.length === 0,
    failures,
    ...summary,
    gates,
    skipped,
    unchecked: describeUnchecked(log),
    responses,
  };
}

function isTested(demand: Demand): demand is Gate {
  return "passed" in demand;
}
