import { createRandom, range } from "@chalkmark/internal";
import { expect, test } from "vitest";
import { adjustForMany, equalSharesPValue, shareInterval } from "./statistics.ts";

/** One response in each conversation, numbered from `start`. */
const single = (hits, start = 0) =>
  new Map(hits.map((hit, at) => [start + at, { hits: hit, n: 1 }]));
const ones = (count, total) => range(total).map((at) => Number(at < count));

test("the interval is Wilson's, as SciPy's binomtest gives it", () => {
  const seven = shareInterval(single(ones(7, 10)));
  expect(seven.low).toBeCloseTo(0.396778, 5);
  expect(seven.high).toBeCloseTo(0.892209, 5);
  expect(shareInterval(single(ones(3, 3)))).toEqual({
    n: 3,
    share: 1,
    low: expect.closeTo(0.438503, 5),
    high: 1,
  });
});

test("repeating each conversation's turn does not narrow the interval", () => {
  for (const hits of [ones(7, 10), ones(4, 4)]) {
    const repeated = new Map(hits.map((hit, at) => [at, { hits: 5 * hit, n: 5 }]));
    expect(shareInterval(repeated).low).toBeCloseTo(shareInterval(single(hits)).low, 10);
  }
});

test("paired tutors get McNemar's corrected test", () => {
  const first = single([...ones(12, 15), ...ones(10, 20)]);
  const second = single([...ones(12, 15).map((hit) => 1 - hit), ...ones(10, 20)]);
  expect(equalSharesPValue(first, second)).toBeCloseTo(0.038867, 5);
  expect(equalSharesPValue(first, first)).toBe(1);
});

test.each([
  [8, 400, 0.9, 1000],
  [30, 30, 0.5, 1000],
  [40, 60, 0.7, 20],
])("equal tutors of %i and %i responses seldom seem to differ", (one, other, share, offset) => {
  const random = createRandom(1);
  const draw = (size, start) =>
    single(
      range(size).map(() => Number(random() < share)),
      start,
    );
  const alarms = range(600).filter(
    () => equalSharesPValue(draw(one, 0), draw(other, offset)) < 0.05,
  );
  expect(alarms.length / 600).toBeLessThan(0.06);
});

test("a real gap between unpaired tutors is found", () => {
  expect(equalSharesPValue(single(ones(40, 50)), single(ones(20, 50), 50))).toBeLessThan(0.001);
});

test("Holm's adjustment keeps the order of the p-values", () => {
  expect(adjustForMany([0.04, 0.01, 0.03, 0.9])).toEqual([0.09, 0.04, 0.09, 0.9]);
});
