import fc from "fast-check";
import { expect, test } from "vitest";
import { fixture } from "../test/fixtures.ts";
import { batchByLength, encodeTexts, loadTokenizer, padBatch } from "./index.ts";

test("every row is in one batch, within both limits", () => {
  const lengths = fc.array(fc.integer({ min: 1, max: 60 }), { maxLength: 400, size: "max" });
  fc.assert(
    fc.property(lengths, fc.integer({ min: 1, max: 9 }), fc.nat(), (rows, batchSize, seed) => {
      const batches = batchByLength(rows, { batchSize, batchTokens: 50, seed });
      expect(batches.flat().sort((a, b) => a - b)).toEqual([...rows.keys()]);
      const padded = (batch: number[]) => batch.length * Math.max(...batch.map((row) => rows[row]));
      expect(batches.every((batch) => batch.length <= batchSize)).toBe(true);
      expect(batches.every((batch) => batch.length === 1 || padded(batch) <= 50)).toBe(true);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("shuffled batches follow the seed and hold little padding", () => {
  const lengths = Array.from({ length: 1600 }, (_, row) => 10 + ((row * 37) % 90));
  const shuffled = (seed: number) => batchByLength(lengths, { batchSize: 16, seed });
  expect(shuffled(1)).toEqual(shuffled(1));
  expect(shuffled(1)).not.toEqual(shuffled(2));
  const padded = shuffled(1).reduce((total, rows) => total + 16 * lengths[rows[15]], 0);
  expect(padded / lengths.reduce((a, b) => a + b)).toBeLessThan(1.03);
});

test("a batch size of 0 is refused", () => {
  expect(() => batchByLength([1], { batchSize: 0 })).toThrow(/batchSize/);
});

test("padding is on the right, and masked", async () => {
  const tokenizer = await loadTokenizer(fixture("wordpiece"));
  const batch = padBatch(encodeTexts(tokenizer, ["", ["", ""]]), { padId: 9 });
  expect(batch).toMatchObject({ rows: 2, length: 3 });
  expect([...batch.ids]).toEqual([1, 2, 9, 1, 2, 2]);
  expect([...batch.typeIds]).toEqual([0, 0, 0, 0, 0, 1]);
  expect([...batch.attentionMask]).toEqual([1, 1, 0, 1, 1, 1]);
  expect(batch.poolingMask).toEqual(batch.attentionMask);
});
