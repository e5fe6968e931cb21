import { markOf } from "@chalkmark/assess";
import { canonicalLabel } from "@chalkmark/metrics-sra";
import { UsageError } from "../shell/usage-error.ts";

const EXAMPLE: string = "correct=1,partially_correct_incomplete=0.5";
const NUMBER: RegExp = /^[+-]?(\d+\.?\d*|\.\d+)$/;

/**
 * The mark for each label, from the values of `--points`; a label that is left out earns 0.
 * Without the flag, a grader's marks are the points, unless the lowest is the best.
 */
export function pointsFor(
  flags: readonly string[] | undefined,
  labels: readonly string[],
  marks?: readonly number[],
): Map<string, number> | undefined {
  if (!flags) {
    if (!marks || marks[0] < marks[marks.length - 1]) return undefined;
    return new Map(labels.map((label) => [label, markOf(label)]));
  }
  const plain = (name: string): string => canonicalLabel(name).toLowerCase();
  const points = new Map<string, number>();
  for (const pair of flags.flatMap((flag) => flag.replace(/,\s*$/, "").split(","))) {
    const at = pair.lastIndexOf("=");
    const [name, value] = [pair.slice(0, at).trim(), pair.slice(at + 1).trim()];
    if (at < 1 || !NUMBER.test(value) || !Number.isFinite(Number(value))) {
      throw new UsageError(`--points cannot read "${pair}". Write it like ${EXAMPLE}.`);
    }
    const label = labels.find((known) => plain(known) === plain(name));
    if (label === undefined) {
      throw new UsageError(`--points names "${name}", but the labels are ${labels.join(", ")}.`);
    }
    if (points.has(label)) throw new UsageError(`--points names "${label}" twice.`);
    points.set(label, Number(value));
  }
  return points;
}
