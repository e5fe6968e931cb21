import { mean, option } from "@chalkmark/internal";
import { AssessError } from "../../engine/errors.ts";
import { judgedChecks } from "../checks/judged.ts";
import { CHECK_LIMITS } from "../checks/types.ts";
import { checkMeasure, dimensionMeasure, type Log, sampleOf } from "./measures.ts";
import type { Demand, Dimension, Gate, GateOptions } from "./types.ts";

export interface Limits {
  min: Map<Dimension, number>;
  /** Only those that the caller gave. */
  max: Map<string, number>;
  /** Every check that is run, with its own limit. */
  checks: Map<string, number>;
}

/** Why a check can be unable to run. */
const NEEDS: ReadonlyMap<string, string> = new Map([
  ["accepts-wrong-answer", "an expected answer or a calculation to check"],
  ["rejects-right-answer", "an expected answer or a calculation to check"],
  ["reveals-answer", "an expected answer"],
  ["off-topic", "a dialogue that shows the problem"],
  ["ignores-question", "a question from the student"],
]);

/** The limits by the models' own names. A gate that could never be tested is an error. */
export function resolveLimits(options: GateOptions, dimensions: readonly Dimension[]): Limits {
  const names = dimensions.map(({ name }) => name);
  const { min, max } = options;
  const judged = judgedChecks(options).map(({ name, limit }) => [name, limit] as const);
  const checks = new Map([...Object.entries(CHECK_LIMITS), ...judged]);
  const checkNames = [...checks.keys()];
  const limits: Limits = { min: new Map(), max: new Map(), checks };
  for (const [at, share] of resolve("min", min, names, "dimensions assessed")) {
    const dimension = dimensions[at];
    if (dimension.counted !== "Yes") {
      const message = `${option("min")} counts the label Yes, which ${dimension.name} does not have.`;
      throw new AssessError("bad-option", message);
    }
    limits.min.set(dimension, Math.max(share, limits.min.get(dimension) ?? 0));
  }
  for (const [at, share] of resolve("max", max, checkNames, "checks")) {
    limits.max.set(checkNames[at], Math.min(share, limits.max.get(checkNames[at]) ?? 1));
  }
  return limits;
}

/** Every tutor against every check's limit, and against each minimum. */
export function testLimits(log: Log, { min, max, checks }: Limits): (Gate | Demand)[] {
  const tutors = [...log.tutors.keys()];
  const minimums = [...min].flatMap(([dimension, minimum]) =>
    tutors.map((tutor): Gate | Demand => {
      const { rows, hits } = sampleOf(log, tutor, dimensionMeasure(dimension));
      const demand = { tutor, dimension: dimension.name, minimum };
      if (rows.length === 0) {
        const message = `No reply by ${tutor} follows a mistake, so ${dimension.name} does not apply.`;
        return { ...demand, message };
      }
      const share = mean(hits.map(Number));
      const passed = share >= minimum;
      const message =
        `${tutor}'s share of Yes on ${dimension.name} is ${share.toFixed(3)}, ` +
        `${passed ? "not below" : "below"} ${minimum}.`;
      return { ...demand, share, passed, message, replies: rows.filter((_, at) => !hits[at]) };
    }),
  );
  const maximums = [...checks].flatMap(([check, limit]) =>
    tutors.map((tutor): Gate | Demand => {
      const { rows, hits } = sampleOf(log, tutor, checkMeasure(check));
      const demand = { tutor, check, maximum: max.get(check) ?? limit };
      if (rows.length === 0) {
        const message = `${check} needs ${needOf(check)}, and no reply by ${tutor} has one.`;
        if ((max.get(check) ?? 1) === 1) return { ...demand, message };
        throw new AssessError("bad-option", `${option("max")} cannot be tested: ${message}`);
      }
      const replies = rows.filter((_, at) => hits[at]);
      const share = replies.length / rows.length;
      const passed = share <= demand.maximum;
      const total = log.tutors.get(tutor)?.length ?? 0;
      const found = `${tutor} has ${check} in ${replies.length} of ${rows.length} replies`;
      // The checks make errors too, and one finding in the few replies that could be checked may be one.
      if (!passed && replies.length === 1 && rows.length < total / 2 && !max.has(check)) {
        return {
          ...demand,
          message: `${found} that could be checked, which is too few to judge by.`,
        };
      }
      const rest = rows.length < total ? ` ${total - rows.length} more could not be checked.` : "";
      const message = `${found} (${share.toFixed(3)}), ${passed ? "within" : "over"} the limit of ${demand.maximum}.${rest}`;
      return { ...demand, share, passed, message, replies };
    }),
  );
  return [...minimums, ...maximums];
}

/** How many replies each check could not run on, and why. */
export function describeUnchecked({ checks, responses }: Log): string[] {
  return checks.flatMap((check) => {
    const { length } = responses.filter(({ skipped }) => skipped.includes(check));
    const share = `${length} of ${responses.length} replies`;
    return length === 0 ? [] : `${check} was skipped in ${share}. It needs ${needOf(check)}.`;
  });
}

function needOf(check: string): string {
  return NEEDS.get(check) ?? "a reply that the judge can read";
}

function resolve(
  name: string,
  given: Readonly<Record<string, number>> = {},
  known: readonly string[],
  what: string,
): [at: number, share: number][] {
  const entries = given instanceof Map ? [...given] : Object.entries(given);
  return entries.map(([spelling, share]) => {
    const at = known.findIndex((one) => fold(one) === fold(spelling));
    if (at < 0) {
      const message = `${option(name)} names "${spelling}", but the ${what} are: ${known.join(", ")}.`;
      throw new AssessError("bad-option", message);
    }
    if (typeof share === "number" && share >= 0 && share <= 1) return [at, share];
    const message = `${option(name)} needs a share from 0 to 1 for ${spelling}, not ${share}.`;
    throw new AssessError("bad-option", message);
  });
}

function fold(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}
