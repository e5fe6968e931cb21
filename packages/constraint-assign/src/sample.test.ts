import { createRandom, mean, randomNormal, range, softmax, sum } from "@chalkmark/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { allowedAssignments, instances } from "../test/brute-force.ts";
import { marginals } from "./index.ts";

const errors = (one, other) => one.flat().map((share, at) => Math.abs(share - other.flat()[at]));

/** Each row leans to its own class and to that class's twin. */
function confusable(size, classes) {
  const random = createRandom(size);
  const logit = (row, column) => 2 * randomNormal(random) + (row >> 1 === column >> 1 ? 5 : 0);
  return range(size).map((row) => softmax(range(classes).map((column) => logit(row, column))));
}

test.each([2, 8, 15])("sampled marginals of %i rows and 15 classes are near the exact", (size) => {
  const probabilities = confusable(size, 15);
  const exact = marginals(probabilities);
  const sampled = errors(marginals(probabilities, { exactUpTo: 14 }), exact);
  expect(Math.max(...sampled)).toBeLessThan(0.05);
  expect(mean(sampled)).toBeLessThan(mean(errors(probabilities, exact)) / 2);
});

test("they keep to required and forbidden classes", () => {
  fc.assert(
    fc.property(instances, (instance) => {
      fc.pre(allowedAssignments(instance).length > 0);
      const { matrix, required, banned } = instance;
      const constraints = { required, forbidden: (row) => banned[row] };
      const sampled = marginals(matrix, { ...constraints, exactUpTo: 0 });
      expect(Math.max(...errors(sampled, marginals(matrix, constraints)))).toBeLessThan(0.06);
      sampled.forEach((row, at) => {
        expect(sum(banned[at].map((column) => row[column]))).toBe(0);
      });
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("past 20 classes, each row and each class still sums to 1", () => {
  const shares = marginals(confusable(30, 30));
  const totals = [...shares, ...range(30).map((at) => shares.map((row) => row[at]))].map(sum);
  expect(totals).toEqual(Array(60).fill(expect.closeTo(1, 3)));
});
