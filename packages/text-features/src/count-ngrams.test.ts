import fc from "fast-check";
import { expect, test } from "vitest";
import { countNgrams, hashText } from "./index.ts";

test("hashed counts equal the vocabulary's", () => {
  const texts = fc.array(fc.string({ unit: fc.constantFrom(..."ab Я水😀,."), maxLength: 200 }), {
    maxLength: 8,
  });
  const options = fc.record({
    unit: fc.constantFrom("word", "character"),
    punctuation: fc.boolean(),
    boundaries: fc.boolean(),
  });
  fc.assert(
    fc.property(texts, options, (some, ngrams) => {
      const [hashed, plain] = [true, false].map((flag) => {
        const { rowStarts, indices, values } = countNgrams(some, {
          ...ngrams,
          sizes: [1, 4],
          hashed: flag,
        });
        return { rowStarts, indices, values };
      });
      expect(hashed).toEqual(plain);
    }),
    { seed: 1 },
  );
});

test("marks the ends of the text", () => {
  expect(
    countNgrams(["Hi!"], { sizes: [2, 2], boundaries: true, punctuation: true, hashed: false })
      .keys,
  ).toEqual(["␂ hi", "hi !", "! ␃"]);
});

test.each([true, false])("gives each scope its own columns (hashed: %s)", (hashed) => {
  expect([
    ...countNgrams(["gap", "gap", "gap"], { scopes: ["x", "y", "x"], hashed }).indices,
  ]).toEqual([0, 1, 0]);
});

test.each([
  "水会蒸发",
  "вода испаряется",
  "الماء يتبخر",
  "पानी उड़ता है",
  "น้ำระเหย",
  "물이 증발한다",
])("%s gives words", (text) => {
  expect(countNgrams([text]).columns).toBeGreaterThan(1);
});

test("hashes never change, as stored models hold them", () => {
  expect(hashText("foobar")).toBe(0xbf9cf968); // FNV-1a's published value
  expect([
    ...countNgrams(["ab"], { unit: "character", sizes: [1, 2] }).keys,
  ]).toMatchInlineSnapshot(`
    [
      1976564460,
      1302279059,
      4221420107,
    ]
  `);
  expect([...countNgrams(["a b"], { sizes: [2, 2], scopes: ["q"] }).keys]).toMatchInlineSnapshot(`
    [
      2230999915,
    ]
  `);
});
