import type { SparseMatrix } from "@chalkmark/internal";
import { checkOptions, TextFeaturesError } from "./errors.ts";
import { extendHash, HashNumbering, hashText } from "./hash.ts";
import { splitWords } from "./words.ts";

/** Which n-grams to take from a text. */
export interface NgramOptions {
  /** Default: "word". */
  unit?: "word" | "character";
  /** The fewest and the most units in an n-gram. Default: [1, 1]. */
  sizes?: readonly [number, number];
  /** Default: false. */
  caseSensitive?: boolean;
  /** Count each punctuation mark as a word. Character n-grams always keep it. Default: false. */
  punctuation?: boolean;
  /** Add a unit for the start (␂) and the end (␃) of the text. Default: false. */
  boundaries?: boolean;
  /** Know n-grams by 32-bit hashes, which is faster and keeps no text. Default: true. */
  hashed?: boolean;
}

export interface CountOptions extends NgramOptions {
  /**
   * A name for each text, such as its topic. An n-gram then has a column of its own in each scope,
   * which lets a linear model learn what it means there (Daumé's feature augmentation).
   */
  scopes?: readonly string[];
}

/** How often each n-gram occurs in each text. */
export interface NgramCounts extends SparseMatrix {
  ngrams: Required<NgramOptions>;
  /** The n-gram of each column: its hash, or its text where `hashed` is false. */
  keys: Uint32Array | string[];
}

const START = "␂";
const END = "␃";

/**
 * Counts every n-gram. Nothing is learnt here, so the folds of a cross-validation can share one count.
 *
 * @example
 * countNgrams(["to be or to be"], { sizes: [2, 2], hashed: false }).keys; // ["to be", "be or", "or to"]
 */
export function countNgrams(texts: readonly string[], options: CountOptions = {}): NgramCounts {
  checkOptions(
    "countNgrams",
    options,
    "unit sizes caseSensitive punctuation boundaries hashed scopes",
  );
  const ngrams = withDefaults(options);
  const { scopes } = options;
  if (scopes && scopes.length !== texts.length) {
    throw new TextFeaturesError("scopes", `has ${scopes.length} names for ${texts.length} texts`);
  }
  const tally = new Tally(texts.length);
  const hashes = new HashNumbering();
  const terms = new Map<string, number>();
  for (const [row, text] of texts.entries()) {
    if (typeof text !== "string") throw new TextFeaturesError(`texts[${row}]`, "is not a string");
    const cased = ngrams.caseSensitive ? text : text.toLowerCase();
    const prefix = scopes ? `${scopes[row]}\t` : "";
    if (ngrams.hashed) tallyHashes(unitHashes(cased, ngrams), prefix, ngrams, hashes, tally);
    else tallyTerms(unitTexts(cased, ngrams), prefix, ngrams, terms, tally);
    tally.endRow(row);
  }
  const keys = ngrams.hashed ? hashes.hashes() : [...terms.keys()];
  return { ...tally.matrix(keys.length), ngrams, keys };
}

function withDefaults(options: NgramOptions): Required<NgramOptions> {
  const { unit = "word", sizes: [fewest, most] = [1, 1], hashed = true } = options;
  const { caseSensitive = false, punctuation = false, boundaries = false } = options;
  if (unit !== "word" && unit !== "character") {
    throw new TextFeaturesError("unit", `must be "word" or "character", not "${unit}"`);
  }
  if (!(Number.isInteger(fewest) && Number.isInteger(most) && fewest >= 1 && fewest <= most)) {
    const problem = `must be two whole numbers from 1 up, the smaller first, not [${fewest}, ${most}]`;
    throw new TextFeaturesError("sizes", problem);
  }
  return { unit, sizes: [fewest, most], caseSensitive, punctuation, boundaries, hashed };
}

function unitTexts(text: string, ngrams: Required<NgramOptions>): string[] {
  const units =
    ngrams.unit === "word" ? splitWords(text, { punctuation: ngrams.punctuation }) : [...text];
  return ngrams.boundaries ? [START, ...units, END] : units;
}

function unitHashes(text: string, ngrams: Required<NgramOptions>): Int32Array {
  if (ngrams.unit === "word") return new Int32Array(unitTexts(text, ngrams).map(hashText));
  const marked = ngrams.boundaries ? START + text + END : text;
  const codes = new Int32Array(marked.length);
  let length = 0;
  for (let at = 0; at < marked.length; at++) {
    codes[length] = marked.codePointAt(at) as number;
    if (codes[length++] > 0xffff) at++;
  }
  return length === codes.length ? codes : codes.subarray(0, length);
}

function tallyHashes(
  units: Int32Array,
  prefix: string,
  { sizes: [fewest, most] }: Required<NgramOptions>,
  columns: HashNumbering,
  tally: Tally,
): void {
  const empty = prefix === "" ? 0x2f0b4c47 : hashText(prefix) | 0;
  for (let start = 0; start < units.length; start++) {
    const longest = Math.min(most, units.length - start);
    let hash = empty;
    for (let size = 1; size <= longest; size++) {
      hash = extendHash(hash, units[start + size - 1]);
      if (size >= fewest) tally.add(columns.numberOf(hash));
    }
  }
}

function tallyTerms(
  units: readonly string[],
  prefix: string,
  { unit, sizes: [fewest, most] }: Required<NgramOptions>,
  columns: Map<string, number>,
  tally: Tally,
): void {
  const gap = unit === "word" ? " " : "";
  for (let start = 0; start < units.length; start++) {
    const longest = Math.min(most, units.length - start);
    let term = prefix + units[start];
    for (let size = 1; size <= longest; size++) {
      if (size > 1) term += gap + units[start + size - 1];
      if (size < fewest) continue;
      const column = columns.get(term) ?? columns.size;
      if (column === columns.size) columns.set(term, column);
      tally.add(column);
    }
  }
}

/** Builds a matrix of counts row by row, from columns that are numbered as they first appear. */
class Tally {
  private readonly rowStarts: Int32Array;
  private indices: Int32Array = new Int32Array(256);
  private counts: Int32Array = new Int32Array(256);
  /** For each column, one more than the position of its latest entry. */
  private latest: Int32Array = new Int32Array(256);
  private rowStart = 0;
  private length = 0;

  constructor(rows: number) {
    this.rowStarts = new Int32Array(rows + 1);
  }

  add(column: number): void {
    if (column === this.latest.length) this.latest = doubled(this.latest);
    if (this.latest[column] > this.rowStart) {
      this.counts[this.latest[column] - 1]++;
      return;
    }
    if (this.length === this.indices.length) {
      this.indices = doubled(this.indices);
      this.counts = doubled(this.counts);
    }
    this.indices[this.length] = column;
    this.counts[this.length] = 1;
    this.latest[column] = ++this.length;
  }

  endRow(row: number): void {
    this.rowStart = this.length;
    this.rowStarts[row + 1] = this.length;
  }

  matrix(columns: number): SparseMatrix {
    return {
      rows: this.rowStarts.length - 1,
      columns,
      rowStarts: this.rowStarts,
      indices: this.indices.slice(0, this.length),
      values: new Float32Array(this.counts.subarray(0, this.length)),
    };
  }
}

function doubled(array: Int32Array): Int32Array {
  const larger = new Int32Array(array.length * 2);
  larger.set(array);
  return larger;
}
