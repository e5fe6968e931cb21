import { mean, option } from "@chalkmark/internal";
import { AssessError } from "../../engine/errors.ts";
import { CHECK_LIMITS, CHECKS, type Check } from "../checks/types.ts";
import { CHECK_MEASURES, dimensionMeasure, type Log, sampleOf } from "./measures.ts";
import type { Demand, Dimension, Gate, GateOptions } from "./types.ts";

export interface Limits {
  min: Map<Dimension, number>;
  /** Only those that the caller gave. */
  max: Map<Check, number>;
}

/** Why a check can be unable to run. */
const NEEDS: Partial<Record<Check, string>> = {
  "rejects-right-answer": "an expected answer",
  "off-topic": "a dialogue that shows the problem",
};

/** The limits by the models' own names. A gate that could never be tested is an error. */
export function resolveLimits({ min, max }: GateOptions, dimensions: readonly Dimension[]): Limits {
  const names = dimensions.map(({ name }) => name);
  const limits: Limits = { min: new Map(), max: new Map() };
  for (const [at, share] of resolve("min", min, names, "dimensions assessed")) {
    const dimension = dimensions[at];
    if (dimension.counted !== "Yes") {
      const message = `${option("min")} counts the label Yes, which ${dimension.name} does not have.`;
      throw new AssessError("bad-option", message);
    }
    limits.min.set(dimension, Math.max(share, limits.min.get(dimension) ?? 0));
  }
  for (const [at, share] of resolve("max", max, CHECKS, "checks")) {
    limits.max.set(CHECKS[at], Math.min(share, limits.max.get(CHECKS[at]) ?? 1));
  }
  return limits;
}

/** Every tutor against every check's limit, and against each minimum. */
export function testLimits(log: Log, { min, max }: Limits): (Gate | Demand)[] {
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
  const maximums = CHECK_MEASURES.flatMap((measure) =>
    tutors.map((tutor): Gate | Demand => {
      const { check } = measure.of;
      const { rows, hits } = sampleOf(log, tutor, measure);
      const demand = { tutor, check, maximum: max.get(check) ?? CHECK_LIMITS[check] };
      if (rows.length === 0) {
        const message = `${check} needs ${NEEDS[check] ?? "a dialogue"}, and no reply by ${tutor} has one.`;
        if (!max.has(check)) return { ...demand, message };
        throw new AssessError("bad-option", `${option("max")} cannot be tested: ${message}`);
      }
      const replies = rows.filter((_, at) => hits[at]);
      const share = replies.length / rows.length;
      const passed = share <= demand.maximum;
      const message =
        `${tutor} has ${check} in ${replies.length} of ${rows.length} replies ` +
        `(${share.toFixed(3)}), ${passed ? "within" : "over"} the limit of ${demand.maximum}.`;
      return { ...demand, share, passed, message, replies };
    }),
  );
  return [...minimums, ...maximums];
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
