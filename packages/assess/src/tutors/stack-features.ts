import { range, type SparseMatrix } from "@chalkmark/internal";
import {
  countNgrams,
  fitVectoriser,
  joinColumns,
  type NgramOptions,
  STYLE_FEATURES,
  styleFeatures,
  type Vectoriser,
  vectorise,
} from "@chalkmark/text-features";
import type { TutorInput } from "./input.ts";

/*
 * The text features of the paper's meta-model: the 128 commonest word 1–3-grams as TF-IDF and as
 * counts, and 31 counts and ratios. The authors take them from the whole dialogue, where they
 * hardly differ between its responses. These come from the response.
 */

const TOP_NGRAMS = 128;
const NGRAMS: NgramOptions = { sizes: [1, 3], hashed: false };

export function fitStackFeatures(inputs: readonly TutorInput[]): Vectoriser[] {
  const counts = countNgrams(responsesOf(inputs), NGRAMS);
  return (["tfidf", "count"] as const).map((weighting) =>
    fitVectoriser(counts, { weighting, maxFeatures: TOP_NGRAMS }),
  );
}

export function stackFeatures(
  vectorisers: readonly Vectoriser[],
  inputs: readonly TutorInput[],
): Float32Array[] {
  const texts = responsesOf(inputs);
  const counts = countNgrams(texts, NGRAMS);
  const ngrams = vectorisers.map((vectoriser) => vectorise(vectoriser, counts));
  return denseRows(joinColumns([...ngrams, styleFeatures(texts)]));
}

export function stackFeatureNames(vectorisers: readonly Vectoriser[]): string[] {
  const ngrams = vectorisers.flatMap(({ keys, idf }) =>
    [...keys].map((key) => `"${key}" (${idf ? "TF-IDF" : "count"})`),
  );
  return [...ngrams, ...STYLE_FEATURES];
}

function responsesOf(inputs: readonly TutorInput[]): string[] {
  return inputs.map(({ response }) => response);
}

function denseRows({ rows, columns, rowStarts, indices, values }: SparseMatrix): Float32Array[] {
  return range(rows).map((row) => {
    const dense = new Float32Array(columns);
    for (let at = rowStarts[row]; at < rowStarts[row + 1]; at++) dense[indices[at]] = values[at];
    return dense;
  });
}
