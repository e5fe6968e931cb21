import { deriveSeed } from "@chalkmark/internal";
import { countNgrams, type NgramCounts, normaliseText } from "@chalkmark/text-features";
import { memoByInput } from "../engine/memo.ts";

/*
 * A signature (Charikar's SimHash) says on which side of each of some random planes an answer's
 * letter n-grams lie. Answers that share most n-grams share most bits. A bit depends on all of the
 * answer at once, so a model can keep signatures in place of students' words. Model files depend on
 * them, and so on `deriveSeed`.
 */

/** The 32-bit words in a signature. Twice as many graded no better in cross-validation. */
export const WORDS = 8;
const BITS: number = 32 * WORDS;

const COSINES: Float32Array = new Float32Array(BITS + 1).map((_, differing) =>
  Math.max(0, Math.cos((Math.PI * differing) / BITS)),
);

export function letterNgrams(answers: readonly string[]): NgramCounts {
  const padded = answers.map((text) => ` ${normaliseText(text).replace(/[.!]$/, "")} `);
  return countNgrams(padded, { unit: "character", sizes: [3, 4] });
}

export const signatureOf: (input: { answer: string }) => Uint32Array = memoByInput(
  ({ answer }: { answer: string }) => {
    const keys = letterNgrams([answer]).keys as Uint32Array;
    return new Uint32Array(WORDS).map((_, word) => {
      const votes = new Int32Array(32);
      for (const key of keys) {
        const sides = deriveSeed(key, word);
        for (let bit = 0; bit < 32; bit++) votes[bit] += (sides >>> bit) & 1;
      }
      return votes.reduce((bits, ones, bit) => bits | (Number(2 * ones > keys.length) << bit), 0);
    });
  },
);

/** Estimates the cosine of an answer's n-grams with those of each answer in `others`, laid end to end. */
export function cosinesWith(signature: Uint32Array, others: Uint32Array): Float32Array {
  return new Float32Array(others.length / WORDS).map((_, other) => {
    let differing = 0;
    for (let word = 0; word < WORDS; word++)
      differing += ones(signature[word] ^ others[other * WORDS + word]);
    return COSINES[differing];
  });
}

function ones(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
