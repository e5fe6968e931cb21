import { letterNgrams } from "./signatures.ts";

/**
 * Models of format 1 keep their graded answers as text, and were fitted on this measure: the
 * IDF-weighted cosine of an answer's letter n-grams with those of each graded answer.
 */
export function textIndex(answers: readonly string[]): (answer: string) => Float32Array {
  const { rows, rowStarts, indices, keys } = letterNgrams(answers);
  const squaredIdf = (holders: number): number =>
    (1 + Math.log((1 + rows) / (1 + holders)) / 2) ** 2;
  const holders = new Map(Array.from(keys as Uint32Array, (key) => [key, [] as number[]]));
  for (let row = 0; row < rows; row++) {
    for (const column of indices.subarray(rowStarts[row], rowStarts[row + 1]))
      holders.get(keys[column] as number)?.push(row);
  }
  const squares = new Float64Array(rows);
  for (const own of holders.values()) for (const row of own) squares[row] += squaredIdf(own.length);
  return (answer: string): Float32Array => {
    const products = new Float32Array(rows);
    let square = 0;
    for (const key of letterNgrams([answer]).keys as Uint32Array) {
      const found = holders.get(key) ?? [];
      const weight = squaredIdf(found.length || 1);
      square += weight;
      for (const row of found) products[row] += weight;
    }
    return products.map((product, row) => product && product / Math.sqrt(square * squares[row]));
  };
}
