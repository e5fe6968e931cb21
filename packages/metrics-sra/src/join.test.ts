import { expect, test } from "vitest";
import { joinOnId } from "./index.ts";

test("finds predictions in any order, keeping ids as text", () => {
  expect(joinOnId(["007", "7", "__proto__"], ["__proto__", "007", "7"])).toEqual([1, 2, 0]);
});

test.each([
  [["a", "b"], ["a"], "missing-id"],
  [["a"], ["a", "b"], "extra-id"],
  [["a", "b"], ["a", "b", "b"], "repeated-id"],
  [["b", "b"], ["b"], "repeated-id"],
])("%j against %j names the id", (gold, predicted, code) => {
  expect(() => joinOnId(gold, predicted)).toThrow(
    expect.objectContaining({ code, ids: ["b"], message: expect.stringContaining('"b"') }),
  );
});
