import {
  createRandom,
  encodeKeys,
  type GroupedRows,
  groupRows,
  indicesByKey,
  type Random,
  range,
  sum,
} from "@chalkmark/internal";
import { checkCount, checkGroups, checkKeys, checkLevel, commonLength } from "./checks.ts";
import { studentCritical } from "./distributions.ts";
import type { Label } from "./schemes.ts";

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

export const BOOTSTRAP_OPTIONS = "groups strata iterations level seed";

export interface Resampled {
  estimate: number;
  /** The statistic on each resample where it is defined, sorted. */
  values: Float64Array;
  /** How many groups of equal size, or else rows, the data is worth. */
  units: number;
  /** How many of the resamples' standard deviations an interval must reach to each side. */
  reach: number;
}

export function resample(
  statistic: (rows: Int32Array) => number,
  options: BootstrapOptions & { rows?: number },
): Resampled {
  const { groups, strata, iterations = 2000, level = 0.95, seed = 0 } = options;
  checkCount("iterations", iterations);
  checkLevel("level", level);
  const counted = options.rows === undefined ? undefined : { length: options.rows };
  const all = range(commonLength({ "the data": counted, groups, strata }));
  if (groups) checkGroups(groups);
  if (strata) checkKeys("strata", strata);
  const estimate = statistic(Int32Array.from(all));
  const layers = layersOf(all, options);
  const draw = drawer(layers, all.length, createRandom(seed));
  const values = Float64Array.from({ length: iterations }, () => statistic(draw()))
    .filter((value) => !Number.isNaN(value))
    .sort();
  // Resamples of few units vary too little, and their spread is itself unsure (Hesterberg, 2015).
  const units = sum(layers.map(unitsOf));
  const freedom = Math.max(1, units - layers.length);
  const reach = Math.sqrt(units / freedom) * studentCritical(level, freedom);
  return { estimate, values, units, reach };
}

function layersOf(all: number[], { groups, strata }: BootstrapOptions): GroupedRows<number>[] {
  const groupOf = groups ? encodeKeys(groups).codes : all;
  return (strata ? [...indicesByKey(strata).values()] : [all]).map((members) => {
    const grouped = groupRows(members.map((row) => groupOf[row]));
    return { ...grouped, rows: grouped.rows.map((member) => members[member]) };
  });
}

/** Kish's effective number of groups. */
function unitsOf({ keys, starts, rows }: GroupedRows<number>): number {
  return rows.length ** 2 / sum(keys.map((_, group) => (starts[group + 1] - starts[group]) ** 2));
}

function drawer(layers: GroupedRows<number>[], size: number, random: Random): () => Int32Array {
  let drawn = new Int32Array(size);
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
