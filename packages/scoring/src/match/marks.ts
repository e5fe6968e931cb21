import { markScale } from "@chalkmark/metrics-sra";
import type { Pairs } from "./pairs.ts";
import { MAX_LABELS } from "./ways.ts";

/** A run's marks, in each form that some measure takes. */
export interface Marks {
  /** As the run wrote them. */
  given: Float64Array;
  /** On gold's scale. They are `given` itself unless those are scores of a continuous scale. */
  rounded: Float64Array;
  /** The run's expected marks. They are `given` itself unless it has them for every row. */
  expected: Float64Array;
  /** The distance between adjacent marks. */
  step: number;
}

/** The marks of a set, and the classes that they make if they are few enough. */
export function marksOf(pairs: Pairs): {
  marks: Marks;
  labels: number[];
  gold: Float64Array;
  predicted: Float64Array;
} {
  const [gold, given] = [pairs.gold, pairs.predicted].map(({ file, rows }) =>
    new Float64Array(rows.length).map((_, at) => file.labels.get(rows[at]) as number),
  );
  const { step, nearest } = markScale(gold);
  const rounded = isContinuous(given, nearest) ? given.map(nearest) : given;
  const labels = fewDistinct(gold, rounded) ?? [];
  const marks = { given, rounded, expected: expectedOf(pairs, gold) ?? given, step };
  return { marks, labels, gold, predicted: rounded };
}

/** A run that now and then gives a mark which this gold happens to lack is still giving marks. */
function isContinuous(given: Float64Array, nearest: (mark: number) => number): boolean {
  const own = fewDistinct(given);
  if (!own || own.length > 2 * new Set(own.map(nearest)).size + 2) return true;
  const between = given.reduce(
    (count, mark) => count + Number(mark !== nearest(mark) && !Number.isInteger(mark)),
    0,
  );
  return between > given.length / 2;
}

function expectedOf(
  { predicted: { file, rows } }: Pairs,
  gold: Float64Array,
): Float64Array | undefined {
  if (file.expected.isEmpty) return undefined;
  const expected = gold.map((_, at) => file.expected.get(rows[at]));
  // People also call gold's own column "expected".
  const isGold = expected.every((mark, at) => Math.abs(mark - gold[at]) < 1e-9);
  return isGold || expected.some(Number.isNaN) ? undefined : expected;
}

/** The different marks in order, unless they are too many to be classes. */
function fewDistinct(...columns: Float64Array[]): number[] | undefined {
  const found = new Set<number>();
  for (const column of columns) {
    for (const mark of column) if (found.add(mark).size > MAX_LABELS) return undefined;
  }
  return [...found].sort((one, other) => one - other);
}
