import { pick, range, type SparseMatrix } from "@chalkmark/internal";
import { countNgrams, type NgramCounts, type NgramOptions } from "./count-ngrams.ts";
import { checkOptions, checkPositive, TextFeaturesError } from "./errors.ts";

export interface RowOptions {
  /** Use only these rows of the counts, in this order. Default: all. */
  rows?: ArrayLike<number>;
}

export interface VectoriserOptions extends RowOptions {
  /** "tfidf" is scikit-learn's: smoothed IDF, and rows of length one. Default: "tfidf". */
  weighting?: "tfidf" | "count";
  /** Replace each count by 1 + ln(count). Default: false. */
  sublinear?: boolean;
  /** Drop n-grams found in fewer texts than this. Default: 1. */
  minDocuments?: number;
  /** Keep only this many n-grams, the most frequent. Default: no limit. */
  maxFeatures?: number;
}

/** A fitted vectoriser. It is plain data: store it, or send it to a worker. */
export interface Vectoriser {
  ngrams: Required<NgramOptions>;
  sublinear: boolean;
  /** The n-gram of each column, sorted: its hash, or its text where `hashed` is false. */
  keys: Uint32Array | string[];
  /** The inverse document frequency of each column; null where the weighting is "count". */
  idf: Float32Array | null;
}

/**
 * Chooses the n-grams to keep, and their weights.
 *
 * @example
 * const counts = countNgrams(texts, { unit: "character", sizes: [1, 5] });
 * const vectoriser = fitVectoriser(counts, { rows: fold.train, minDocuments: 2 });
 */
export function fitVectoriser(counts: NgramCounts, options: VectoriserOptions = {}): Vectoriser {
  checkOptions("fitVectoriser", options, "rows weighting sublinear minDocuments maxFeatures");
  const { weighting = "tfidf", sublinear = false, minDocuments = 1, maxFeatures } = options;
  if (weighting !== "tfidf" && weighting !== "count") {
    throw new TextFeaturesError("weighting", `must be "tfidf" or "count", not "${weighting}"`);
  }
  checkPositive("minDocuments", minDocuments);
  if (maxFeatures !== undefined) checkPositive("maxFeatures", maxFeatures);
  const rows = chosenRows(counts, options);
  const { documents, totals } = frequencies(counts, rows);
  const all = counts.keys;
  let kept = range(counts.columns).filter((column) => documents[column] >= minDocuments);
  if (maxFeatures !== undefined) {
    // Most terms tie at a count of one, and comparing their names would take most of the time.
    const least = Float64Array.from(pick(totals, kept)).sort().at(-maxFeatures) ?? 0;
    kept = kept.filter((column) => totals[column] >= least);
    kept.sort((a, b) => totals[b] - totals[a] || (all[a] < all[b] ? -1 : 1));
    kept = kept.slice(0, maxFeatures);
  }
  const keys = Array.isArray(all)
    ? kept.map((column) => all[column]).sort()
    : new Uint32Array(kept.map((column) => all[column])).sort();
  const idf = weighting === "tfidf" ? new Float32Array(keys.length) : null;
  if (idf) {
    for (const column of kept) {
      idf[findKey(keys, all[column])] = 1 + Math.log((1 + rows.length) / (1 + documents[column]));
    }
  }
  return { ngrams: counts.ngrams, sublinear, keys, idf };
}

/**
 * Turns texts, or their counts, into one row each. N-grams that were not kept are ignored.
 *
 * @example
 * vectorise(vectoriser, ["a new text"]);
 * vectorise(vectoriser, counts, { rows: fold.test });
 */
export function vectorise(
  vectoriser: Vectoriser,
  source: readonly string[] | NgramCounts,
  options: RowOptions = {},
): SparseMatrix {
  checkOptions("vectorise", options, "rows");
  const counts = countsOf(source, vectoriser.ngrams);
  const rows = chosenRows(counts, options);
  const { keys, idf, sublinear } = vectoriser;
  const columnOf = new Int32Array(counts.columns);
  for (let own = 0; own < counts.columns; own++) columnOf[own] = findKey(keys, counts.keys[own]);
  const most = rows.reduce(
    (sum, row) => sum + counts.rowStarts[row + 1] - counts.rowStarts[row],
    0,
  );
  const rowStarts = new Int32Array(rows.length + 1);
  const indices = new Int32Array(most);
  const values = new Float32Array(most);
  let length = 0;
  for (const [place, row] of rows.entries()) {
    for (let entry = counts.rowStarts[row]; entry < counts.rowStarts[row + 1]; entry++) {
      const column = columnOf[counts.indices[entry]];
      if (column < 0) continue;
      const count = counts.values[entry];
      const frequency = sublinear && count > 1 ? 1 + Math.log(count) : count;
      indices[length] = column;
      values[length++] = idf ? frequency * idf[column] : frequency;
    }
    if (idf) scaleToUnit(values, rowStarts[place], length);
    rowStarts[place + 1] = length;
  }
  return {
    rows: rows.length,
    columns: keys.length,
    rowStarts,
    indices: indices.slice(0, length),
    values: values.slice(0, length),
  };
}

function countsOf(source: readonly string[] | NgramCounts, ngrams: NgramOptions): NgramCounts {
  if (typeof source === "string") throw new TextFeaturesError("source", "must be a list of texts");
  if (!("ngrams" in source)) return countNgrams(source, ngrams);
  for (const [name, value] of Object.entries(source.ngrams)) {
    const fitted = ngrams[name as keyof NgramOptions];
    if (String(value) !== String(fitted)) {
      throw new TextFeaturesError(
        name,
        `is ${value} in the counts and ${fitted} in the vectoriser`,
      );
    }
  }
  return source;
}

function chosenRows(counts: NgramCounts, { rows }: RowOptions): number[] {
  const chosen = rows ? Array.from(rows) : range(counts.rows);
  for (const row of chosen) {
    if (!(Number.isInteger(row) && row >= 0 && row < counts.rows)) {
      throw new TextFeaturesError("rows", `holds ${row}, and there are ${counts.rows} texts`);
    }
  }
  return chosen;
}

function frequencies(
  { columns, rowStarts, indices, values }: NgramCounts,
  rows: readonly number[],
): { documents: Int32Array; totals: Float64Array } {
  const documents = new Int32Array(columns);
  const totals = new Float64Array(columns);
  for (const row of rows) {
    for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++) {
      documents[indices[entry]]++;
      totals[indices[entry]] += values[entry];
    }
  }
  return { documents, totals };
}

/** The place of a key among sorted keys, or -1. */
function findKey(keys: ArrayLike<number | string>, key: number | string): number {
  let low = 0;
  let high = keys.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (keys[middle] < key) low = middle + 1;
    else high = middle;
  }
  return low < keys.length && keys[low] === key ? low : -1;
}

function scaleToUnit(values: Float32Array, start: number, end: number): void {
  let squares = 0;
  for (let entry = start; entry < end; entry++) squares += values[entry] * values[entry];
  const scale = 1 / Math.sqrt(squares);
  for (let entry = start; entry < end; entry++) values[entry] *= scale;
}
