import { addScaled } from "@chalkmark/internal";

const MOST_STEPS: number = 12;
/** A step that moves no log-odds further than this is the last. */
const CLOSE: number = 0.02;

/**
 * Gaussian process classification, by Laplace's method (Rasmussen and Williams, chapter 3), with
 * one curvature for every marked answer (Böhning's bound). The factorisation then depends on which
 * answers are marked and not on their marks, so it serves every threshold between two marks, and
 * one more marked answer only adds a row to it.
 */
export class GaussianProcess {
  /** The answers that were added, in order. */
  readonly marked: number[] = [];
  /** What is left of each answer's variance. */
  readonly variances: Float64Array;
  readonly #noise: number;
  /** For each marked answer, its covariance with every answer given the earlier ones, scaled. */
  readonly #factors: Float64Array[] = [];
  /** The rows of the Cholesky factor of the marked answers' kernel plus noise. */
  readonly #lower: Float64Array[] = [];

  /** `noise` is the inverse of the curvature, which is at most a quarter. */
  constructor(variances: ArrayLike<number>, noise: number) {
    this.variances = Float64Array.from(variances);
    this.#noise = noise;
  }

  /** Takes an answer as marked. `column` is its prior covariance with every answer. */
  add(answer: number, column: ArrayLike<number>): void {
    const factor = new Float64Array(column);
    subtractShares(factor, this.#factors, answer);
    const pivot = Math.sqrt(Math.max(0, factor[answer]) + this.#noise);
    this.#lower.push(
      Float64Array.from([...this.#factors.map((earlier) => earlier[answer]), pivot]),
    );
    for (let at = 0; at < factor.length; at++) {
      factor[at] /= pivot;
      this.variances[at] -= factor[at] ** 2;
    }
    this.#factors.push(factor);
    this.marked.push(answer);
  }

  /** Forgets all but the first `count` marked answers. */
  truncate(count: number): void {
    for (const factor of this.#factors.splice(count)) {
      for (let at = 0; at < factor.length; at++) this.variances[at] += factor[at] ** 2;
    }
    this.#lower.splice(count);
    this.marked.splice(count);
  }

  /**
   * The weight of each marked answer at the most probable log-odds.
   * `outcomes` has a share from 0 to 1 for each of them, and `means` their prior log-odds.
   */
  fit(means: Float64Array, outcomes: ArrayLike<number>): Float64Array {
    const noise = this.#noise;
    const odds = means.slice();
    const start = means.slice();
    let weights: Float64Array = new Float64Array(means.length);
    for (
      let step = 0, moved = Number.POSITIVE_INFINITY;
      step < MOST_STEPS && moved > CLOSE;
      step++
    ) {
      const targets = start.map(
        (at, row) => at - means[row] + noise * (outcomes[row] - sigmoid(at)),
      );
      weights = this.#solve(targets);
      moved = 0;
      for (let row = 0; row < odds.length; row++) {
        const next = means[row] + targets[row] - noise * weights[row];
        moved = Math.max(moved, Math.abs(next - odds[row]));
        // Nesterov's momentum: the bound alone creeps where the marks leave no doubt.
        start[row] = next + (step / (step + 3)) * (next - odds[row]);
        odds[row] = next;
      }
    }
    return weights;
  }

  /** For each marked answer, the variance that it would have if it alone were not marked. */
  leaveOneOutVariances(): Float64Array {
    return Float64Array.from(this.marked, (answer) => {
      const left = Math.min(Math.max(this.variances[answer], 1e-9), 0.999 * this.#noise);
      return 1 / (1 / left - 1 / this.#noise);
    });
  }

  #solve(targets: Float64Array): Float64Array {
    const values = targets.slice();
    for (let row = 0; row < values.length; row++) {
      const lower = this.#lower[row];
      let value = values[row];
      for (let at = 0; at < row; at++) value -= lower[at] * values[at];
      values[row] = value / lower[row];
    }
    for (let row = values.length - 1; row >= 0; row--) {
      const lower = this.#lower[row];
      const value = values[row] / lower[row];
      values[row] = value;
      for (let at = 0; at < row; at++) values[at] -= lower[at] * value;
    }
    return values;
  }
}

/** Subtracts each row times its own entry for `answer`. Taking four rows at a time saves most of the writes. */
function subtractShares(target: Float64Array, rows: readonly Float64Array[], answer: number): void {
  let row = 0;
  for (; row + 4 <= rows.length; row += 4) {
    const [a, b, c, d] = rows.slice(row, row + 4);
    const [ofA, ofB, ofC, ofD] = [a[answer], b[answer], c[answer], d[answer]];
    for (let at = 0; at < target.length; at++)
      target[at] = target[at] - ofA * a[at] - ofB * b[at] - ofC * c[at] - ofD * d[at];
  }
  for (const rest of rows.slice(row)) addScaled(target, -rest[answer], rest);
}

export function sigmoid(odds: number): number {
  return 1 / (1 + Math.exp(-odds));
}

/** Log-odds, kept finite. */
export function logit(chance: number): number {
  const kept = Math.min(Math.max(chance, 1e-4), 1 - 1e-4);
  return Math.log(kept / (1 - kept));
}
