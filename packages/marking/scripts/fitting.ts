import { mean, minimize, range, sum } from "@chalkmark/internal";
import { Learner } from "../src/learning/learner.ts";
import type { Settings } from "../src/learning/settings.ts";
import { type Part, type Parts, Similarity } from "../src/learning/similarity.ts";
import { lossTermsOf, sumOfTerms, weightsApartFrom } from "../src/learning/transfer.ts";
import type { Prepared } from "../src/prepare.ts";
import { isOpen, Sheet } from "../src/sheet.ts";

/** A class whose every mark is known. Its questions are out of 1. */
export interface Practice {
  name: string;
  /** Its share of the loss. */
  weight: number;
  questions: { prepared: Prepared; marks: number[] }[];
}

/** For each question, the rows that the teacher has marked. */
type Moment = number[][];

/** The shares of a class that are marked at the moments when predictions are scored. */
const MOMENTS: readonly number[] = [0, 0.05, 0.12, 0.22];
/** How strongly each setting's logarithm is held to where it began. */
const STAY: number = 0.002;
const STEP: number = 0.02;

/** Gives what `Similarity` gives, from memory, since each setting that is tried asks again. */
class Remembered extends Similarity {
  readonly #parts: Parts[] = [];
  readonly #own: Record<Part, number>[] = [];

  override parts(to: number): Parts {
    this.#parts[to] ??= super.parts(to);
    return this.#parts[to];
  }

  override own(row: number): Record<Part, number> {
    this.#own[row] ??= super.own(row);
    return this.#own[row];
  }

  override weightedSums(weights: ArrayLike<number>): Float64Array {
    return this.#summed("letters", weights);
  }

  override scoreCovariances(scores: readonly number[]): Float64Array {
    const centre = mean(scores);
    return this.#summed(
      "commonLetters",
      scores.map((score) => score - centre),
    );
  }

  #summed(part: Part, weights: ArrayLike<number>): Float64Array {
    return Float64Array.from(range(this.size), (row) => {
      const products = this.parts(row)[part];
      let total = -products[row] * weights[row];
      for (let other = 0; other < this.size; other++) total += products[other] * weights[other];
      return total;
    });
  }
}

/** The settings that best predict the unmarked answers, as a teacher follows the order that `start` gives. */
export function fitSettings(
  classes: readonly Practice[],
  start: Settings,
  names: readonly (keyof Settings)[],
  iterations: number,
): Settings {
  const losses = classes.map((practice) => lossOn(practice, play(practice, start)));
  const settingsAt = (point: Float64Array): Settings => ({
    ...start,
    ...Object.fromEntries(names.map((name, at) => [name, start[name] * Math.exp(point[at])])),
  });
  const loss = (point: Float64Array): number =>
    sum(losses.map((one) => one(settingsAt(point)))) + STAY * sum(point.map((value) => value ** 2));
  const point = new Float64Array(names.length);
  const objective = (at: Float64Array, gradient: Float64Array): number => {
    const value = loss(at);
    for (const name of range(at.length))
      gradient[name] = (loss(at.with(name, at[name] + STEP)) - value) / STEP;
    return value;
  };
  minimize(objective, point, { tolerance: 2e-4, maxIterations: iterations });
  const rounded = Object.entries(settingsAt(point)).map(([name, value]) => [
    name,
    Number(value.toPrecision(2)),
  ]);
  return Object.fromEntries(rounded);
}

export function play({ questions }: Practice, settings: Settings): Moment[] {
  const sheets = questions.map(({ prepared }) => new Sheet(prepared, settings));
  return MOMENTS.map((share) => {
    for (let marked = true; marked; ) {
      marked = false;
      const lossTerms = sumOfTerms(sheets.map((sheet) => sheet.lossTerms));
      for (const [question, sheet] of sheets.entries()) {
        if (sheet.teacher.size >= Math.round(share * sheet.size)) continue;
        const decisions = sheet.decide(weightsApartFrom(sheet.lossTerms, lossTerms, settings));
        const { groupOf, wordingOf } = sheet.prepared;
        for (const group of sheet.order(1)) {
          const row = decisions.findIndex(
            (one, at) => isOpen(one) && groupOf[wordingOf[at]] === group,
          );
          sheet.set(row, { mark: questions[question].marks[row] });
          marked = true;
        }
      }
    }
    return sheets.map(({ teacher }) => [...teacher.keys()]);
  });
}

/** The log loss of reaching each level, over the answers whose groups are unmarked. */
export function lossOn(
  { weight, questions }: Practice,
  moments: readonly Moment[],
): (settings: Settings) => number {
  const cases = questions.map(
    ({ prepared: { items, keyWords, groupOf, wordingOf }, marks }, question) => ({
      items,
      marks,
      similarity: new Remembered(items, keyWords),
      groups: marks.map((_, row) => groupOf[wordingOf[row]]),
      given: moments.map((moment) => ({
        lessons: new Map(moment[question].map((row) => [groupOf[wordingOf[row]], [marks[row]]])),
        levels: [...new Set([0, 1, ...moment[question].map((row) => marks[row])])].sort(
          (a, b) => a - b,
        ),
      })),
    }),
  );
  const size = moments.length * sum(cases.map(({ marks }) => marks.length));
  return (settings: Settings): number => {
    const learners = cases.map(({ items, similarity }) => new Learner(items, similarity, settings));
    let loss = 0;
    for (const moment of moments.keys()) {
      const lossTerms = cases.map(({ items, given }) =>
        lossTermsOf(items, given[moment].levels, given[moment].lessons, settings),
      );
      const all = sumOfTerms(lossTerms);
      for (const [question, { marks, groups, given }] of cases.entries()) {
        const { levels, lessons } = given[moment];
        const weights = weightsApartFrom(lossTerms[question], all, settings);
        for (const [below, chances] of learners[question]
          .predict(levels, lessons, (item, share) =>
            learners[question].priorOf(item, share, weights),
          )
          .entries()) {
          const width = levels[below + 1] - levels[below];
          for (const [row, group] of groups.entries()) {
            const reaches = marks[row] > levels[below] + width / 2;
            if (!lessons.has(group))
              loss -= width * Math.log(1e-3 + (reaches ? chances[group] : 1 - chances[group]));
          }
        }
      }
    }
    return (weight * loss) / size;
  };
}
