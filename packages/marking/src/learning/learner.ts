import { mean } from "@chalkmark/internal";
import { type Likeness, PARTS, type Text } from "./likeness.ts";
import { type Prior, priorOdds } from "./prior.ts";
import { Process, sigmoid } from "./process.ts";
import type { Settings } from "./settings.ts";

/** A group of answers that say the same. */
export interface Item extends Text {
  prior: Prior;
  /** Whether a rule settled it. Marks on other answers then say little about it, and it about them. */
  isRuled: boolean;
}

/** The marks that a teacher gave to each item that has any, as shares of the maximum. */
export type Marks = ReadonlyMap<number, readonly number[]>;

/** What the marks on other questions add to an item's prior log-odds of earning a share. */
export type Shift = (item: Item, share: number) => number;

/** A question learns from this many different answers at most, so that time grows linearly. */
const MOST_MARKS: number = 400;
const SPARE_COLUMNS: number = 100;
const RULED_AMPLITUDE: number = 0.4;

/**
 * Learns one question's marks from the teacher's. For each level of mark, a Gaussian process gives
 * the log-odds of reaching it. Its mean is the prior, and its kernel adds the teacher's strictness,
 * slopes on the prior and on length, and the likeness of two answers.
 */
export class Learner {
  readonly likeness: Likeness;
  readonly #items: readonly Item[];
  readonly #settings: Settings;
  readonly #process: Process;
  readonly #columns: Map<number, Float32Array> = new Map();
  /** How many of the process's marks are real. Any after them are supposed. */
  #learnt: number = 0;
  readonly #amplitudes: number[];
  readonly #odds: Float64Array;
  readonly #lengths: Float64Array;
  /** The log-odds that each item gains by being like the classmates that seem right. */
  readonly #standing: Float64Array;
  /** What tempering divides by before any mark. The prior is multiplied by it, to come out as it went in. */
  readonly #scales: Float64Array;

  constructor(items: readonly Item[], likeness: Likeness, settings: Settings) {
    this.likeness = likeness;
    this.#items = items;
    this.#settings = settings;
    const odds = items.map(({ prior }) => priorOdds(prior, 1, settings));
    this.#odds = standardised(odds, 0.3);
    this.#lengths = standardised(
      items.map(({ text }) => Math.log(10 + text.length)),
      0.3,
    );
    // A handful of classmates tells nothing.
    const weight = items.length ** 2 / (items.length ** 2 + 100);
    const chances = odds.map(sigmoid);
    const nearness = standardised(likeness.pull(chances.map((chance) => chance ** 3)), 0.01);
    const leaning = standardised(likeness.leaning(chances), 0.02);
    this.#standing = nearness.map(
      (own, item) => weight * (settings.classmates * own + settings.leaning * leaning[item]),
    );
    this.#amplitudes = items.map(({ isRuled }) => (isRuled ? RULED_AMPLITUDE : 1));
    const variances = items.map((_, item) => {
      const own = likeness.own(item);
      const total = PARTS.reduce(
        (sum, part) => sum + settings[part] * own[part],
        this.#shared(item, item),
      );
      return total * this.#amplitudes[item] ** 2;
    });
    this.#scales = Float64Array.from(variances, (variance) => this.#temper(variance));
    this.#process = new Process(variances, settings.noise);
  }

  /**
   * For each level above the lowest, each item's chance of reaching it. An item that is marked gets
   * the chance that it would have had without its own marks.
   */
  predict(levels: readonly number[], marks: Marks, shift: Shift): Float64Array[] {
    this.#learnFrom(marks);
    const { marked } = this.#process;
    const without = this.#process.variancesWithout();
    const tempers = this.#process.variances.map((variance) => this.#temper(variance));
    for (const [row, item] of marked.entries()) tempers[item] = this.#temper(without[row]);
    const columns = marked.map((item) => this.#column(item));
    return levels.slice(1).map((share, below) => {
      const odds = this.#scales.map((scale, item) => scale * this.#priorOf(item, share, shift));
      const boundary = (levels[below] + share) / 2;
      const outcomes = marked.map((item) =>
        mean((marks.get(item) ?? []).map((mark) => Number(mark > boundary))),
      );
      const weights = this.#process.fit(
        Float64Array.from(marked, (item) => odds[item]),
        outcomes,
      );
      for (const [row, column] of columns.entries()) {
        addColumn(odds, weights[row], column);
        odds[marked[row]] -= weights[row] * without[row];
      }
      return odds.map((value, item) => sigmoid(value / tempers[item]));
    });
  }

  /** Every item's variance if these were marked too. It does not depend on the marks that they would get. */
  variancesSupposing(items: readonly number[]): Float64Array {
    const supposed = this.#process.marked.slice(this.#learnt);
    const differs = supposed.findIndex((item, at) => item !== items[at]);
    if (differs >= 0) this.#process.truncate(this.#learnt + differs);
    for (const item of items.slice(this.#process.marked.length - this.#learnt))
      this.#process.add(item, this.#column(item));
    return this.#process.variances;
  }

  /** The result depends on which items are marked, and not on the order in which they were. */
  #learnFrom(marks: Marks): void {
    this.#process.truncate(this.#learnt);
    const scattered = (item: number): number => Math.imul(item + 1, 0x9e3779b1) >>> 0;
    const wanted = new Set(
      [...marks.keys()].sort((a, b) => scattered(a) - scattered(b)).slice(0, MOST_MARKS),
    );
    const stale = this.#process.marked.findIndex((item) => !wanted.has(item));
    if (stale >= 0) this.#process.truncate(stale);
    const known = new Set(this.#process.marked);
    for (const item of wanted) if (!known.has(item)) this.#process.add(item, this.#column(item));
    this.#learnt = wanted.size;
    // Those of supposed marks are kept for a while, since the next order is much like the last.
    if (this.#columns.size > wanted.size + SPARE_COLUMNS) {
      for (const item of this.#columns.keys()) if (!wanted.has(item)) this.#columns.delete(item);
    }
  }

  #priorOf(index: number, share: number, shift: Shift): number {
    const item = this.#items[index];
    const odds = priorOdds(item.prior, share, this.#settings);
    if ("chances" in item.prior) return odds;
    return odds + this.#standing[index] + shift(item, share);
  }

  #column(item: number): Float32Array {
    const known = this.#columns.get(item);
    if (known) return known;
    const parts = this.likeness.parts(item);
    const column = new Float32Array(this.#items.length);
    for (const part of PARTS) {
      const [weight, values] = [this.#settings[part], parts[part]];
      for (let other = 0; other < column.length; other++) column[other] += weight * values[other];
    }
    for (let other = 0; other < column.length; other++)
      column[other] =
        (column[other] + this.#shared(item, other)) *
        this.#amplitudes[item] *
        this.#amplitudes[other];
    this.#columns.set(item, column);
    return column;
  }

  #shared(item: number, other: number): number {
    const { strictness, slope, length } = this.#settings;
    return (
      strictness +
      slope * this.#odds[item] * this.#odds[other] +
      length * this.#lengths[item] * this.#lengths[other]
    );
  }

  #temper(variance: number): number {
    return Math.sqrt(1 + this.#settings.doubt * Math.max(0, variance)) / this.#settings.sharpness;
  }
}

function addColumn(target: Float64Array, weight: number, column: Float32Array): void {
  for (let at = 0; at < target.length; at++) target[at] += weight * column[at];
}

/** `floor` keeps values that hardly differ from being pulled apart. */
function standardised(values: ArrayLike<number>, floor: number): Float64Array {
  const centre = mean(values);
  const spread = Math.sqrt(mean(Array.from(values, (value) => (value - centre) ** 2)) + floor ** 2);
  return Float64Array.from(values, (value) => (value - centre) / spread);
}
