import { expect, test } from "vitest";
import { withSiblings } from "./tarballs.ts";

const names = (...given: string[]) => withSiblings(given).map(({ name }) => name.split("/")[1]);

test("a library comes with the siblings that it needs, at any depth, and no others", () => {
  expect(names("metrics-sra")).toEqual(["metrics-sra"]);
  expect(names("@chalkmark/corpora", "metrics-sra")).toEqual([
    "corpora",
    "metrics-sra",
    "text-features",
    "answer-values",
  ]);
  expect(names("assess")).toContain("onnx-grad");
  expect(names("assess")).not.toContain("evaluator");
  expect(() => names("metrics")).toThrow(/no package "metrics".*metrics-sra/);
});
