import fc from "fast-check";
import { expect, test } from "vitest";
import { parseJson } from "./json.ts";

test("agrees with JSON.parse on what JSON.stringify writes", () => {
  const agrees = (value: unknown) => {
    const text = JSON.stringify(value, null, 1);
    expect(parseJson(text, "a.json")).toEqual(JSON.parse(text));
  };
  fc.assert(fc.property(fc.jsonValue({ maxDepth: 4 }), agrees), { seed: 1, numRuns: 300 });
});

test("numbers whose digits would change become text", () => {
  const parsed = parseJson("[1.10, 007, 12345678901234567891, 1.0, 0.5, NaN, 2,]", "a.json");
  expect(parsed).toEqual(["1.10", "007", "12345678901234567891", 1, 0.5, null, 2]);
});

test("a repeated key is an error, since one value would be lost", () => {
  expect(() => parseJson('{"a": {"a": 1},\n"a": 2}', "a.json")).toThrow(/line 2: the key "a"/);
});

test("a fault is placed on its line", () => {
  expect(() => parseJson('[\n{"a": 1}\n{"a": 2}]', "a.json")).toThrow(/^a.json, line 3: /);
});

test("deep nesting is refused", () => {
  expect(() => parseJson("[".repeat(1e6), "a.json")).toThrow(/limit of 64 levels/);
});
