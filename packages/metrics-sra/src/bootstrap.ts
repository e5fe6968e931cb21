import {
  createRandom,
  encodeKeys,
  type GroupedRows,
  groupRows,
  indicesByKey,
  type Random,
  range,
} from "@chalkmark/internal";
import { checkCount, commonLength } from "./checks.ts";
import { MetricsError } from "./errors.ts";
import type { Label } from "./schemes.ts";

/** A figure on all the rows, and the percentile interval around it. */
export interface Interval {
  estimate: number;
  low: number;
  high: number;
}

/** How rows are resampled. */
export interface BootstrapOptions {
  /** Each row's group, such as its question or dialogue. Groups are drawn whole. */
  groups?: ArrayLike<Label>;
  /** Each row's stratum, such as its test set. Each is resampled apart, and splits any group. */
  strata?: ArrayLike<Label>;
  /** Default 2,000. */
  iterations?: number;
  /** Default 0.95. */
  level?: number;
  /** Default 0. */
  seed?: number;
}

/**
 * A percentile bootstrap interval of any statistic. `statistic` gets the indices of the rows drawn,
 * with repeats, in a buffer that is reused. `rows` is their number, unless `groups` or `strata`
 * gives it. A resample on which the statistic is NaN is left out.
 *
 * @example
 * const shareOfYes = (rows) => rows.filter((row) => labels[row] === "Yes").length / rows.length;
 * const { estimate, low, high } = bootstrap(shareOfYes, { groups: dialogueIds });
 */
export function bootstrap(
  statistic: (rows: Int32Array) => number,
  options: BootstrapOptions & { rows?: number },
): Interval {
  const { groups, strata, iterations = 2000, level = 0.95, seed = 0 } = options;
  checkCount("iterations", iterations);
  if (!(level > 0 && level < 1)) {
    throw new MetricsError("bad-option", `level must lie between 0 and 1, not ${level}.`);
  }
  const counted = options.rows === undefined ? undefined : { length: options.rows };
  const all = range(commonLength({ "the data": counted, groups, strata }));
  const estimate = statistic(Int32Array.from(all));
  const draw = resampler(all, options, createRandom(seed));
  const values = Float64Array.from({ length: iterations }, () => statistic(draw()))
    .filter((value) => !Number.isNaN(value))
    .sort();
  const tail = (1 - level) / 2;
  return { estimate, low: quantile(values, tail), high: quantile(values, 1 - tail) };
}

function resampler(
  all: number[],
  { groups, strata }: BootstrapOptions,
  random: Random,
): () => Int32Array {
  const groupOf = groups ? encodeKeys(groups).codes : all;
  const layers = (strata ? [...indicesByKey(strata).values()] : [all]).map(
    (members): GroupedRows<number> => {
      const grouped = groupRows(members.map((row) => groupOf[row]));
      return { ...grouped, rows: grouped.rows.map((member) => members[member]) };
    },
  );
  let drawn = new Int32Array(all.length);
  return () => {
    let length = 0;
    for (const { keys, starts, rows } of layers) {
      for (let draws = keys.length; draws > 0; draws--) {
        const group = Math.floor(random() * keys.length);
        const end = starts[group + 1];
        if (length + end - starts[group] > drawn.length) drawn = doubled(drawn);
        for (let at = starts[group]; at < end; at++) drawn[length++] = rows[at];
      }
    }
    return drawn.subarray(0, length);
  };
}

function doubled(values: Int32Array): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * values.length);
  larger.set(values);
  return larger;
}

/** Interpolates between order statistics, as NumPy does by default. */
function quantile(sorted: Float64Array, share: number): number {
  const position = share * (sorted.length - 1);
  const below = sorted[Math.floor(position)];
  const above = sorted[Math.ceil(position)];
  return below === above && below !== undefined ? below : below + (position % 1) * (above - below);
}
