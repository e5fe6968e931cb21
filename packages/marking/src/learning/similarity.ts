import { mean, range, type SparseMatrix } from "@chalkmark/internal";
import { countNgrams, fitVectoriser, type NgramOptions, vectorise } from "@chalkmark/text-features";
import { dot, Rows } from "./rows.ts";

/** One of a question's different answers, as the learner sees it. */
export interface Text {
  text: string;
  /** Its stems in order, with spaces between. */
  stems: string;
  /** Equal for answers with the same negations and numbers. */
  polarity: number;
  /** A sentence vector, where an encoder is at hand. */
  vector?: Float32Array;
}

/** The ways in which two answers can be alike. Each is a kernel, so any positive sum is one too. */
export const PARTS = [
  "letters",
  "closeLetters",
  "words",
  "keyWords",
  "commonLetters",
  "meaning",
  "closeMeaning",
  "polarity",
] as const;

export type Part = (typeof PARTS)[number];
export type Parts = Record<Part, Float32Array>;

/** Beyond these, more letters of an answer, or of all of a question's, add cost and tell little. */
const MOST_LETTERS = { answer: 2000, question: 2_000_000 } as const;

/** Compares one answer with all the others to the same question. */
export class Similarity {
  readonly size: number;
  readonly #texts: readonly Text[];
  readonly #letters: Rows;
  readonly #words: Rows;
  readonly #keyWords: Rows;
  readonly #commonLetters: Rows;
  readonly #vectors: Float32Array[];

  /** `keyWords` are the stems of the reference answers. */
  constructor(texts: readonly Text[], keyWords: ReadonlySet<string>) {
    this.size = texts.length;
    this.#texts = texts;
    const most = Math.min(MOST_LETTERS.answer, Math.max(200, MOST_LETTERS.question / texts.length));
    const letters = texts.map(({ text }) => ` ${text.slice(0, most)} `);
    this.#letters = new Rows(tfIdf(letters, { unit: "character", sizes: [2, 5] }));
    const stems = texts.map((text) => text.stems);
    this.#words = new Rows(tfIdf(stems, { sizes: [1, 2] }));
    const keyed = texts.map((text) =>
      [...new Set(text.stems.split(" "))].filter((stem) => keyWords.has(stem)),
    );
    this.#keyWords = new Rows(presence(countNgrams(keyed.map((own) => own.join(" "))), 1));
    this.#commonLetters = new Rows(
      presence(countNgrams(letters, { unit: "character", sizes: [4, 4] }), 3),
    );
    this.#vectors = centred(texts.flatMap(({ vector }) => (vector ? [vector] : [])));
  }

  /** How like every answer is to the answer `to`. */
  parts(to: number): Parts {
    const [texts, vectors] = [this.#texts, this.#vectors];
    const letters = this.#letters.products(to);
    const [closeLetters, polarity, meaning, closeMeaning] = range(4).map(
      () => new Float32Array(this.size),
    );
    for (let row = 0; row < letters.length; row++) {
      closeLetters[row] = letters[row] * letters[row];
      if (texts[row].polarity === texts[to].polarity) polarity[row] = letters[row];
    }
    for (let row = 0; row < vectors.length; row++) {
      meaning[row] = dot(vectors[row], vectors[to]);
      closeMeaning[row] = Math.exp(3 * (meaning[row] - 1));
    }
    return {
      letters,
      closeLetters,
      words: this.#words.products(to),
      keyWords: this.#keyWords.centredProducts(to),
      commonLetters: this.#commonLetters.centredProducts(to),
      meaning,
      closeMeaning,
      polarity,
    };
  }

  /** Every part of an answer's similarity to itself, without the cost of `parts`. */
  own(row: number): Record<Part, number> {
    const meaning = Number(this.#vectors.length > 0);
    const keyWords = this.#keyWords.centredSquare(row);
    const whole = { letters: 1, closeLetters: 1, words: 1, polarity: 1 };
    const commonLetters = this.#commonLetters.centredSquare(row);
    return { ...whole, keyWords, commonLetters, meaning, closeMeaning: meaning };
  }

  /** For each answer, its similarity in letters to all the others, weighted. It takes linear time. */
  weightedSums(weights: ArrayLike<number>): Float64Array {
    return this.#letters.weightedSums(Float64Array.from(weights));
  }

  /** For each answer, how far it has the common runs of letters that go with a high score in the others. */
  scoreCovariances(scores: readonly number[]): Float64Array {
    const centre = mean(scores);
    return this.#commonLetters.centredWeightedSums(
      Float64Array.from(scores, (score) => score - centre),
    );
  }
}

function tfIdf(texts: readonly string[], options: NgramOptions): SparseMatrix {
  const counts = countNgrams(texts, options);
  return vectorise(fitVectoriser(counts, { sublinear: true }), counts);
}

/** Which rows have each column that `fewest` or more have, scaled so that the columns' variances add up to one. */
function presence(counts: SparseMatrix, fewest: number): SparseMatrix {
  const holders = new Int32Array(counts.columns);
  for (const column of counts.indices) holders[column]++;
  let variance = 0;
  for (const count of holders)
    if (count >= fewest) variance += (count / counts.rows) * (1 - count / counts.rows);
  const value = 1 / Math.sqrt(Math.max(variance, 0.25));
  return {
    ...counts,
    values: counts.values.map((_, at) => (holders[counts.indices[at]] >= fewest ? value : 0)),
  };
}

/** Answers to one question share most of their meaning. What is left tells them apart. */
function centred(vectors: readonly Float32Array[]): Float32Array[] {
  const centre = new Float32Array(vectors[0]?.length ?? 0);
  // Dividing by one more than their number leaves something of a lone vector.
  for (const vector of vectors) {
    for (let at = 0; at < centre.length; at++) centre[at] += vector[at] / (vectors.length + 1);
  }
  return vectors.map((vector) => {
    const rest = vector.map((value, at) => value - centre[at]);
    const length = Math.sqrt(dot(rest, rest)) || 1;
    return rest.map((value) => value / length);
  });
}
