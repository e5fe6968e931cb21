import { mean } from "@chalkmark/internal";
import { createSession, Graph, matmul, max } from "@chalkmark/onnx-grad";
import type { TokenVectors } from "./token-vectors.ts";

/** Sets texts beside each other, token by token. Model files depend on what it computes. */
export interface Matcher {
  /** Soft recall of the best reference, that recall capped, and its mean over the references. */
  measure(
    question: TokenVectors,
    references: readonly TokenVectors[],
    answer: TokenVectors,
  ): Promise<number[]>;
  close(): Promise<void>;
}

/** Past this cosine a token has been said. A closer match shows copying, and no more knowledge. */
const SAID = 0.6;

/**
 * A vocabulary lists its words by frequency, from the id `firstWord` on. By Zipf's law, the
 * logarithm of that rank stands in for an IDF, with no table to store.
 */
export async function openMatcher(firstWord: number): Promise<Matcher> {
  const graph = new Graph();
  const [ours, theirs] = ["ours", "theirs"].map((name) =>
    graph.input(name, "float32", [name, "width"]),
  );
  const outputs = { best: max(matmul(ours, theirs, { transposeB: true }), [1]) };
  const session = await createSession({ outputs, device: "cpu", threads: 1 });
  const feed = ({
    ids,
    tokens,
    sentence,
  }: TokenVectors): { data: Float32Array; shape: number[] } => ({
    data: tokens,
    shape: [ids.length, sentence.length],
  });

  /** Each token's best cosine in the other text. */
  async function matches(text: TokenVectors, other: TokenVectors): Promise<Float32Array> {
    if (text.ids.length === 0 || other.ids.length === 0) return new Float32Array(text.ids.length);
    const { best } = await session.run({ ours: feed(text), theirs: feed(other) });
    return best.data.map((cosine) => Math.max(0, cosine));
  }

  /** A token counts by its rarity, and less where the question gives it away. */
  async function weightsOf(reference: TokenVectors, question: TokenVectors): Promise<number[]> {
    const given = await matches(reference, question);
    return reference.ids.map(
      (id, at) => Math.log(2 + Math.max(0, id - firstWord)) * (1.02 - given[at]),
    );
  }

  const known = new WeakMap<TokenVectors, { question: TokenVectors; weights: number[] }>();
  return {
    async measure(
      question: TokenVectors,
      references: readonly TokenVectors[],
      answer: TokenVectors,
    ): Promise<number[]> {
      const [recalls, capped]: number[][] = [[], []];
      for (const reference of references) {
        const kept = known.get(reference);
        const weights =
          kept?.question === question ? kept.weights : await weightsOf(reference, question);
        known.set(reference, { question, weights });
        const found = await matches(reference, answer);
        const total = weights.reduce((sum, weight) => sum + weight, 1e-9);
        const upTo = (cap: number): number =>
          weights.reduce((sum, weight, at) => sum + weight * Math.min(cap, found[at]), 0) / total;
        recalls.push(upTo(1));
        capped.push(upTo(SAID));
      }
      return recalls.length === 0
        ? [0, 0, 0]
        : [Math.max(...recalls), Math.max(...capped), mean(recalls)];
    },
    close: session.release,
  };
}
