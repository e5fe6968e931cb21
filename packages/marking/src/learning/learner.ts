import { mean } from "@chalkmark/internal";
import { GaussianProcess, sigmoid } from "./gaussian-process.ts";
import { type Prior, priorOdds } from "./prior.ts";
import type { Settings } from "./settings.ts";
import { PARTS, type Similarity, type Text } from "./similarity.ts";
import { type Marks, shiftBy } from "./transfer.ts";

/** A group of answers that say the same. */
export interface Item extends Text {
  prior: Prior;
  /** A rule settled it or cast doubt on it, so marks on others say little about it, and it about them. */
  isSetApart: boolean;
}

/** A question learns from this many different answers at most, so that time grows linearly. */
const MOST_MARKS: number = 400;
const SPARE_COLUMNS: number = 100;
const APART_AMPLITUDE: number = 0.4;

/**
 * Learns one question's marks from the teacher's. For each level of mark, a Gaussian process gives
 * the log-odds of reaching it. Its mean is the prior, and its kernel adds the teacher's strictness,
 * slopes on the prior, the judge and length, and the similarity of two answers.
 */
export class Learner {
  readonly similarity: Similarity;
  readonly #items: readonly Item[];
  readonly #settings: Settings;
  readonly #process: GaussianProcess;
  readonly #columns: Map<number, Float32Array> = new Map();
  /** How many of the process's marks are real. Any after them are hypothetical. */
  #learnt: number = 0;
  readonly #amplitudes: number[];
  readonly #odds: Float64Array;
  readonly #lengths: Float64Array;
  readonly #judgeLeads: Float64Array;
  /** The log-odds that each item gains by being like the classmates that seem right. */
  readonly #classOffsets: Float64Array;
  /** The temperature before any mark. The prior is multiplied by it, so that it comes out unchanged. */
  readonly #scales: Float64Array;

  constructor(items: readonly Item[], similarity: Similarity, settings: Settings) {
    this.similarity = similarity;
    this.#items = items;
    this.#settings = settings;
    const odds = items.map(({ prior }) => priorOdds(prior, 1, settings));
    this.#odds = standardised(odds, 0.3);
    this.#lengths = standardised(
      items.map(({ text }) => Math.log(10 + text.length)),
      0.3,
    );
    this.#judgeLeads = standardised(
      items.map(({ prior }) => prior.judgeLead ?? 0),
      0.3,
    );
    // A handful of classmates tells nothing.
    const weight = items.length ** 2 / (items.length ** 2 + 100);
    const chances = odds.map(sigmoid);
    const nearness = standardised(
      similarity.weightedSums(chances.map((chance) => chance ** 3)),
      0.01,
    );
    const common = standardised(similarity.scoreCovariances(chances), 0.02);
    this.#classOffsets = nearness.map(
      (own, item) =>
        weight * (settings.neighbourWeight * own + settings.commonNgramWeight * common[item]),
    );
    this.#amplitudes = items.map(({ isSetApart }) => (isSetApart ? APART_AMPLITUDE : 1));
    const variances = items.map((_, item) => {
      const own = similarity.own(item);
      const total = PARTS.reduce(
        (sum, part) => sum + settings[part] * own[part],
        this.#shared(item, item),
      );
      return total * this.#amplitudes[item] ** 2;
    });
    this.#scales = Float64Array.from(variances, (variance) => this.#temperature(variance));
    this.#process = new GaussianProcess(variances, settings.noise);
  }

  /**
   * For each level above the lowest, each item's chance of reaching it. An item that is marked gets
   * the chance that it would have had without its own marks. `meanOf` gives the prior log-odds.
   */
  predict(
    levels: readonly number[],
    marks: Marks,
    meanOf: (item: number, share: number) => number,
  ): Float64Array[] {
    this.#learnFrom(marks);
    const { marked } = this.#process;
    const without = this.#process.leaveOneOutVariances();
    const temperatures = this.#process.variances.map((variance) => this.#temperature(variance));
    for (const [row, item] of marked.entries())
      temperatures[item] = this.#temperature(without[row]);
    const columns = marked.map((item) => this.#column(item));
    return levels.slice(1).map((share, below) => {
      const odds = this.#scales.map((scale, item) => scale * meanOf(item, share));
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
      return odds.map((value, item) => sigmoid(value / temperatures[item]));
    });
  }

  /**
   * An item's prior log-odds of reaching a share, with what its classmates add. `weights` say what the
   * marks on other questions show of the teacher's habits.
   */
  priorOf(item: number, share: number, weights: readonly number[]): number {
    const { prior } = this.#items[item];
    const odds = priorOdds(prior, share, this.#settings);
    if ("chances" in prior) return odds;
    return odds + this.#classOffsets[item] + shiftBy(weights, prior, odds, share);
  }

  /** Every item's variance if these were marked too. It does not depend on the marks that they would get. */
  variancesIfMarked(items: readonly number[]): Float64Array {
    const hypothetical = this.#process.marked.slice(this.#learnt);
    const differs = hypothetical.findIndex((item, at) => item !== items[at]);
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
    // Those of hypothetical marks are kept for a while, since the next order is much like the last.
    if (this.#columns.size > wanted.size + SPARE_COLUMNS) {
      for (const item of this.#columns.keys()) if (!wanted.has(item)) this.#columns.delete(item);
    }
  }

  #column(item: number): Float32Array {
    const known = this.#columns.get(item);
    if (known) return known;
    const parts = this.similarity.parts(item);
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
    const { interceptVariance, priorSlopeVariance, lengthSlopeVariance } = this.#settings;
    return (
      interceptVariance +
      priorSlopeVariance * this.#odds[item] * this.#odds[other] +
      priorSlopeVariance * this.#judgeLeads[item] * this.#judgeLeads[other] +
      lengthSlopeVariance * this.#lengths[item] * this.#lengths[other]
    );
  }

  #temperature(variance: number): number {
    return (
      Math.sqrt(1 + this.#settings.varianceScale * Math.max(0, variance)) /
      this.#settings.inverseTemperature
    );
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
