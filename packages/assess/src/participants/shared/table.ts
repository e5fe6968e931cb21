import { deriveSeed, type SparseMatrix, sum } from "@chalkmark/internal";
import { hashText } from "@chalkmark/text-features";
import { columnMoments } from "../../engine/moments.ts";

/** What an approach makes of one answer. */
export interface Description {
  measures?: readonly number[];
  /** Hashes of terms that are present, each once. */
  bag?: Uint32Array;
  /** Domains, such as the question, in which every feature has a copy of its own (Daumé, 2007). */
  domains?: readonly string[];
}

/** How descriptions become the rows of a linear model. */
export interface Layout {
  means: number[];
  /** They standardise the measures, and give them a squared length of about one together. */
  scales: number[];
  /** How many columns the terms and copies are hashed into. They follow the measures. */
  buckets: number;
}

const MOST_BUCKETS: number = 2 ** 17;
/** Standardised measures are clipped here, so that one odd answer cannot swamp the rest. */
const REACH = 5;

export function toBag(terms: readonly string[]): Uint32Array {
  return new Uint32Array(new Set(terms.map(hashText)));
}

export function fitLayout(rows: readonly Description[]): Layout {
  const { means, variances } = columnMoments(rows.map((row) => row.measures ?? []));
  const scales = variances.map((variance) =>
    variance > 1e-12 ? 1 / Math.sqrt(variance * means.length) : 0,
  );
  const hashed = sum(rows.map((row) => entryCount(row) - means.length));
  return { means, scales, buckets: Math.min(MOST_BUCKETS, 4 * hashed) };
}

/** With `counts`, a term is 1; otherwise each bag has length one. */
export function toMatrix(
  layout: Layout,
  rows: readonly Description[],
  counts: boolean,
): SparseMatrix {
  const { means, scales, buckets } = layout;
  const columns = means.length + buckets;
  const limit = REACH / Math.sqrt(means.length);
  const rowStarts = new Int32Array(rows.length + 1);
  const indices = new Int32Array(sum(rows.map(entryCount)));
  const values = new Float32Array(indices.length);
  const latest = new Int32Array(columns).fill(-1);
  let next = 0;
  rows.forEach(({ measures = [], bag = [], domains = [] }, row) => {
    const add = (column: number, value: number): void => {
      if (latest[column] < rowStarts[row]) {
        latest[column] = next;
        indices[next++] = column;
      }
      values[latest[column]] += value;
    };
    const addHashed = (salt: number, key: number, value: number): void => {
      if (buckets > 0) add(means.length + ((deriveSeed(salt, key) >>> 1) % buckets), value);
    };
    const scaled = means.map((centre, at) =>
      Math.max(-limit, Math.min(limit, (measures[at] - centre) * scales[at])),
    );
    const presence = counts ? 1 : 1 / Math.sqrt(bag.length);
    for (const [at, value] of scaled.entries()) add(at, value);
    for (let at = 0; at < bag.length; at++) addHashed(0, bag[at], presence);
    for (const salt of domains.map(hashText)) {
      addHashed(salt, -1, 0.5); // The domain's own bias.
      for (const [at, value] of scaled.entries()) addHashed(salt, at, value);
      for (let at = 0; at < bag.length; at++) addHashed(salt, bag[at], presence);
    }
    rowStarts[row + 1] = next;
  });
  return {
    rows: rows.length,
    columns,
    rowStarts,
    indices: indices.subarray(0, next),
    values: values.subarray(0, next),
  };
}

function entryCount({ measures = [], bag, domains = [] }: Description): number {
  return (measures.length + (bag?.length ?? 0)) * (1 + domains.length) + domains.length;
}
