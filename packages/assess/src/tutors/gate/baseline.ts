import { mean, option } from "@chalkmark/internal";
import { holmAdjust, MIN_GROUPS, mcNemarTest } from "@chalkmark/metrics-sra";
import { AssessError } from "../../engine/errors.ts";
import {
  checkMeasure,
  dimensionMeasure,
  type Log,
  type Measure,
  type Sample,
  sampleOf,
} from "./measures.ts";
import { LEVEL } from "./summary.ts";
import type { Demand, Dimension, Gate } from "./types.ts";

/** Refuses a baseline that names no tutor, or that leaves none to compare with it. */
export function checkBaseline(baseline: string, tutors: readonly string[]): void {
  if (tutors.includes(baseline) && tutors.length > 1) return;
  const some = tutors.slice(0, 20).join(", ") + (tutors.length > 20 ? ", …" : "");
  const fault = tutors.includes(baseline) ? "there is no other tutor" : `the tutors are: ${some}`;
  throw new AssessError("bad-option", `${option("baseline")} names "${baseline}", but ${fault}.`);
}

/** Whether each other tutor is significantly worse than the baseline, on each check and dimension. */
export function testBaseline(
  log: Log,
  baseline: string,
  dimensions: readonly Dimension[],
): (Gate | Demand)[] {
  // Without `Yes`, nothing says which of a dimension's labels is the better.
  const ranked = dimensions.filter(({ counted }) => counted === "Yes").map(dimensionMeasure);
  const others = [...log.tutors.keys()].filter((tutor) => tutor !== baseline);
  return others.flatMap((tutor) =>
    compare(log, tutor, baseline, [...log.checks.map(checkMeasure), ...ranked]),
  );
}

function compare(
  log: Log,
  tutor: string,
  baseline: string,
  measures: Measure[],
): (Gate | Demand)[] {
  const all = measures
    .map((measure) => {
      const [own, base] = [tutor, baseline].map((name) => sampleOf(log, name, measure));
      const size = Math.min(new Set(own.groups).size, new Set(base.groups).size);
      return { of: measure.of, own, base, size };
    })
    .filter(({ size }) => size > 0);
  const most = Math.max(...all.map(({ size }) => size));
  const tooFew = (size: number, on = ""): string =>
    `Too few dialogues to tell whether ${tutor} is worse than ${baseline}${on}: ` +
    `there are ${size}, and it takes ${MIN_GROUPS}.`;
  if (most < MIN_GROUPS) return [{ tutor, baseline, message: tooFew(most) }];
  // Where every reply of both is alike there is nothing to test, and nothing to adjust for.
  const tested = all.filter(
    ({ own, base, size }) => size >= MIN_GROUPS && new Set([...own.hits, ...base.hits]).size > 1,
  );
  const pValues = holmAdjust(
    tested.map(({ of, own, base }) => {
      const { difference, pValue } = mcNemarTest(own, base);
      return (of.check ? difference > 0 : difference < 0) ? pValue / 2 : 1;
    }),
  );
  return all.map((one): Gate | Demand => {
    const { of, own, base, size } = one;
    const name = of.check ?? of.dimension;
    const demand = { tutor, baseline, ...of };
    if (size < MIN_GROUPS) return { ...demand, message: tooFew(size, ` on ${name}`) };
    const pValue = pValues[tested.indexOf(one)] ?? 1;
    const passed = pValue >= LEVEL;
    const [share, before] = [own, base].map(({ hits }) => mean(hits.map(Number)));
    const message =
      `${tutor} is ${passed ? "not significantly " : ""}worse than ${baseline} on ${name}: ` +
      `${share.toFixed(3)} against ${before.toFixed(3)} ${of.check ? "with a finding" : "Yes"} ` +
      `(${pValue < 0.001 ? "p < 0.001" : `p = ${pValue.toFixed(3)}`}).`;
    const isBad = of.check !== undefined;
    const worse = gotWorse(log, own, base, isBad);
    const bad = own.rows.filter((_, at) => own.hits[at] === isBad);
    const replies = worse.length > 0 ? worse.map(({ reply }) => reply) : bad;
    return { ...demand, share, passed, pValue, message, replies, worse };
  });
}

/** The bad replies at whose place in a conversation the baseline's was good. */
function gotWorse(log: Log, own: Sample, base: Sample, bad: boolean): NonNullable<Gate["worse"]> {
  const placeOf = (row: number): string => `${log.conversations[row]} ${log.responses[row].turn}`;
  const good = new Map(
    base.rows.filter((_, at) => base.hits[at] !== bad).map((row) => [placeOf(row), row]),
  );
  return own.rows.flatMap((reply, at) => {
    const before = good.get(placeOf(reply));
    return own.hits[at] === bad && before !== undefined ? [{ reply, before }] : [];
  });
}
