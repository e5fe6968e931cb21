import { indicesByKey, pick } from "@chalkmark/internal";
import { countNgrams, type NgramCounts, normaliseText } from "@chalkmark/text-features";
import type { AnswerInput } from "./types.ts";

/** The training answers to one question. */
export interface GradedSet {
  questionKey: string;
  answers: string[];
  classes: number[];
}

/** Comparing with more would slow grading down and tell little more. */
const MOST_PER_QUESTION = 500;

/** Groups training answers by question. `rows` says where each came from. */
export function gradedSets(
  inputs: readonly AnswerInput[],
  classes: readonly number[],
): { sets: GradedSet[]; rows: number[][] } {
  const byQuestion = indicesByKey(inputs.map((input) => input.questionKey));
  const rows = [...byQuestion.values()].map((all) => {
    const step = Math.max(1, all.length / MOST_PER_QUESTION);
    return Array.from(
      { length: Math.min(all.length, MOST_PER_QUESTION) },
      (_, at) => all[Math.floor(at * step)],
    );
  });
  const sets = rows.map((kept) => ({
    questionKey: inputs[kept[0]].questionKey,
    answers: kept.map((row) => inputs[row].answer),
    classes: pick(classes, kept),
  }));
  return { sets, rows };
}

/** The graded answers that have each n-gram, and the length of each answer's vector. */
interface SearchIndex {
  holders: Map<number | string, { answers: number[]; weight: number }>;
  lengths: Float64Array;
}

/** Finds how alike new answers are to the graded answers of their question. */
export class GradedAnswers<Graded extends GradedSet = GradedSet> {
  private readonly sets: Map<string, Graded>;
  private readonly indexes: Map<GradedSet, SearchIndex> = new Map();

  constructor(sets: readonly Graded[]) {
    this.sets = new Map(sets.map((set) => [set.questionKey, set]));
  }

  setOf({ questionKey }: AnswerInput): Graded | undefined {
    return this.sets.get(questionKey);
  }

  /** For each input, the IDF-weighted cosine of its letter n-grams with each answer of its set. */
  similarities(inputs: readonly AnswerInput[]): Float32Array[] {
    const counts = ngramsOf(inputs.map((input) => (this.setOf(input) ? input.answer : "")));
    return inputs.map((input, row) => {
      const set = this.setOf(input);
      const cosines = new Float32Array(set?.answers.length ?? 0);
      if (!set) return cosines;
      const { holders, lengths } = this.indexOf(set);
      const rarest = squaredIdf(1, set);
      let squares = 0;
      for (let entry = counts.rowStarts[row]; entry < counts.rowStarts[row + 1]; entry++) {
        const found = holders.get(counts.keys[counts.indices[entry]]);
        squares += found?.weight ?? rarest;
        if (found) for (const answer of found.answers) cosines[answer] += found.weight;
      }
      return cosines.map(
        (product, answer) => product && product / (Math.sqrt(squares) * lengths[answer]),
      );
    });
  }

  private indexOf(set: GradedSet): SearchIndex {
    const index = this.indexes.get(set) ?? buildIndex(set);
    this.indexes.set(set, index);
    return index;
  }
}

function ngramsOf(answers: readonly string[]): NgramCounts {
  const padded = answers.map((text) => ` ${normaliseText(text).replace(/[.!]$/, "")} `);
  return countNgrams(padded, { unit: "character", sizes: [3, 4] });
}

function squaredIdf(holders: number, { answers }: GradedSet): number {
  return (1 + Math.log((1 + answers.length) / (1 + holders)) / 2) ** 2;
}

function buildIndex(set: GradedSet): SearchIndex {
  const { rows, rowStarts, indices, keys } = ngramsOf(set.answers);
  const columns = Array.from({ length: keys.length }, () => ({
    answers: [] as number[],
    weight: 0,
  }));
  for (let row = 0; row < rows; row++) {
    for (let entry = rowStarts[row]; entry < rowStarts[row + 1]; entry++)
      columns[indices[entry]].answers.push(row);
  }
  const squares = new Float64Array(rows);
  for (const column of columns) {
    column.weight = squaredIdf(column.answers.length, set);
    for (const row of column.answers) squares[row] += column.weight;
  }
  return {
    holders: new Map(columns.map((column, at) => [keys[at], column])),
    lengths: squares.map(Math.sqrt),
  };
}
