import { expect, test } from "vitest";
import { hiddenFeed, isIndex, type TokenSequence, tokenFeeds } from "./feeds.ts";

const limits = { maxTokens: 3, tokenTypes: 2, hasToken: (id: number) => isIndex(id, 10) };

test("pads on the right, and marks masked tokens apart from padding", () => {
  const feeds = tokenFeeds(
    [{ ids: [4] }, { ids: [5, 6], typeIds: [0, 1], attentionMask: [1, 0] }],
    limits,
  );
  const matrix = (...values: number[]) => ({ data: Int32Array.from(values), shape: [2, 2] });
  expect(feeds).toEqual({
    input_ids: matrix(4, 0, 5, 6),
    attention_mask: matrix(1, 0, 1, -1),
    token_type_ids: matrix(0, 0, 0, 1),
  });
});

test.each<[TokenSequence, RegExp]>([
  [{ ids: [] }, /Text 1 has 0 tokens/],
  [{ ids: [1, 2, 3, 4] }, /4 tokens.*1 to 3/],
  [{ ids: [1, 10] }, /id 10 at position 1/],
  [{ ids: [-1] }, /id -1/],
  [{ ids: [1], typeIds: [2] }, /type id 2/],
  [{ ids: [1], attentionMask: [1, 1] }, /attentionMask has 2/],
  [{ ids: [1], attentionMask: [0] }, /every token masked/],
])("%j is refused", (sequence, message) => {
  expect(() => tokenFeeds([{ ids: [1] }, sequence], limits)).toThrow(message);
});

test("cached states must cover every token", () => {
  expect(() => hiddenFeed([{ ids: [1, 2], hidden: new Float32Array(4) }], 4)).toThrow(
    /2 × 4.*has 4/,
  );
});
