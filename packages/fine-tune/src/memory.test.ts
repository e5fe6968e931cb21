import { expect, test } from "vitest";
import { job, labels, largestGap, texts, train } from "../test/tiny.ts";
import { estimateFineTune } from "./index.ts";

test("a batch that does not fit runs in pieces, and learns the same", async () => {
  const uneven = labels.map((label, row) => (row % 5 === 0 ? null : row % 4 === 0 ? "a" : label));
  const changes = {
    labels: undefined,
    heads: [
      { name: "even", labels },
      { name: "uneven", labels: uneven },
    ],
    classWeights: "balanced",
    batchSize: 8,
    epochs: 2,
    dropout: 0,
    layerDropout: { hidden: 0, attention: 0 },
  } as const;
  const { memoryBytes: memoryLimit } = await estimateFineTune({ ...job, batchSize: 1 });
  const estimate = await estimateFineTune({ ...job, ...changes, memoryLimit });
  expect(estimate).toMatchObject({ inPieces: true, memoryBytes: memoryLimit, steps: 6 });
  const [whole, pieces] = [await train(changes), await train({ ...changes, memoryLimit })];
  const gap = largestGap((await whole.logits(texts)).flat(2), (await pieces.logits(texts)).flat(2));
  expect(gap).toBeLessThan(1e-3);
});

test("on the CPU, a batch of any size needs no more memory than one piece", async () => {
  const many = { texts: Array(50).fill(texts).flat(), labels: Array(50).fill(labels).flat() };
  const [small, large, larger] = await Promise.all(
    [16, 600, 1200].map((batchSize) => estimateFineTune({ ...job, ...many, batchSize })),
  );
  expect(small.memoryBytes).toBeLessThan(large.memoryBytes);
  expect(larger).toMatchObject({ memoryBytes: large.memoryBytes, inPieces: false });
});

test("the estimate refuses a model that cannot take even one text", () =>
  expect(estimateFineTune({ ...job, memoryLimit: 1e6 })).rejects.toThrow(/needs about 0.\d GB/));
