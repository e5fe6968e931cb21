import { expect, test } from "vitest";
import { canonicalBeaLabel, canonicalLabel, canonicalSraLabel } from "./index.ts";

test.each([
  ["to some extent", "To some extent"],
  ["TO_SOME\u00a0EXTENT", "To some extent"],
  [" Yes ", "Yes"],
  ["Partially correct", "partially_correct_incomplete"],
  ["partially correct/incomplete", "partially_correct_incomplete"],
  ["non-domain", "non_domain"],
  ["\ufeffNon–Domain", "non_domain"],
  [" Needs Work ", "Needs Work"],
  ["__proto__", "__proto__"],
  ["constructor", "constructor"],
])("%j is %s", (text, label) => {
  expect(canonicalLabel(text)).toBe(label);
});

test("each family knows only its own labels", () => {
  expect([canonicalSraLabel("Yes"), canonicalBeaLabel("correct")]).toEqual([undefined, undefined]);
});
