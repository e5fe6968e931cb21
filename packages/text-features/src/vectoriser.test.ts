import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  countNgrams,
  fitVectoriser,
  joinColumns,
  type SparseMatrix,
  TextFeaturesError,
  vectorise,
} from "./index.ts";

const {
  train,
  test: unseen,
  cases,
} = JSON.parse(readFileSync(new URL("../fixtures/vectors.json", import.meta.url), "utf8"));

function entries({ rowStarts, indices, values }: SparseMatrix, row: number) {
  const [start, end] = [rowStarts[row], rowStarts[row + 1]];
  return [...indices.subarray(start, end)].map((column, at) => [column, values[start + at]]);
}

describe.each(cases as { ngrams: object; fit: object; rows: Record<string, number>[] }[])(
  "as scikit-learn: $ngrams $fit",
  ({ ngrams, fit, rows }) => {
    test("by vocabulary", () => {
      const vectoriser = fitVectoriser(countNgrams(train, { ...ngrams, hashed: false }), fit);
      const matrix = vectorise(vectoriser, [...train, ...unseen]);
      for (const [row, expected] of rows.entries()) {
        const ours = Object.fromEntries(
          entries(matrix, row).map(([column, value]) => [
            vectoriser.keys[column],
            expect.closeTo(value, 5),
          ]),
        );
        expect(expected).toEqual(ours);
      }
    });

    test("hashed", () => {
      const matrix = vectorise(fitVectoriser(countNgrams(train, ngrams), fit), [
        ...train,
        ...unseen,
      ]);
      for (const [row, expected] of rows.entries()) {
        const ours = entries(matrix, row)
          .map(([, value]) => value)
          .sort((a, b) => a - b);
        expect(Object.values(expected).sort((a, b) => a - b)).toEqual(
          ours.map((value) => expect.closeTo(value, 5)),
        );
      }
    });
  },
);

test("a fold fitted from shared counts learns nothing from the other rows", () => {
  const counts = countNgrams([...unseen, ...train], { sizes: [1, 2] });
  const shared = fitVectoriser(counts, {
    rows: train.map((_: string, row: number) => row + unseen.length),
  });
  expect(shared).toEqual(fitVectoriser(countNgrams(train, { sizes: [1, 2] })));
  expect(vectorise(shared, counts, { rows: [2, 0] })).toEqual(
    vectorise(shared, [unseen[2], unseen[0]]),
  );
});

test("a hashed vectoriser is plain data with no text in it", () => {
  const vectoriser = fitVectoriser(countNgrams(["secret words", "secret"]), { minDocuments: 2 });
  expect(JSON.stringify(vectoriser)).not.toContain("secret");
  expect(vectorise(structuredClone(vectoriser), ["a secret"]).values).toEqual(Float32Array.of(1));
});

test("words named like object keys are words", () => {
  const vectoriser = fitVectoriser(countNgrams(["__proto__ constructor"], { hashed: false }), {
    weighting: "count",
  });
  expect(vectoriser.keys).toEqual(["__proto__", "constructor"]);
  expect(entries(vectorise(vectoriser, ["constructor toString constructor"]), 0)).toEqual([[1, 2]]);
});

test("joins sparse and dense blocks", () => {
  const sparse = countNgrams(["a b", "b"]);
  const joined = joinColumns([{ rows: 2, columns: 1, values: Float32Array.of(7, 8) }, sparse]);
  expect(joined.columns).toBe(3);
  expect(entries(joined, 1)).toEqual([
    [0, 8],
    [2, 1],
  ]);
  expect(() => joinColumns([sparse, countNgrams(["a"])])).toThrow("not 2, 1");
});

test.each([
  ["minDocuments", () => fitVectoriser(countNgrams(["a"]), { minDocuments: 0.5 })],
  ["rows", () => fitVectoriser(countNgrams(["a"]), { rows: [1] })],
  [
    "sizes",
    () => vectorise(fitVectoriser(countNgrams(["a"])), countNgrams(["a"], { sizes: [1, 2] })),
  ],
  ["sizes", () => countNgrams(["a"], { sizes: [2, 1] })],
  ["scopes", () => countNgrams(["a"], { scopes: [] })],
  ["texts[1]", () => countNgrams(["a", null as never])],
])("names the option at fault: %s", (option, call) => {
  expect(call).toThrow(TextFeaturesError);
  expect(call).toThrow(option);
});
