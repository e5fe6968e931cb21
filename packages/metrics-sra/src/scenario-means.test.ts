import { expect, test } from "vitest";
import { scenarioMeans } from "./index.ts";

test("gives the means of the paper's Table 6 for ETS's first run", () => {
  const scenarios = ["UA", "UQ", "UA", "UQ", "UD"] as const;
  const means = scenarioMeans(
    [0.552, 0.547, 0.535, 0.487, 0.447].map((value, at) => ({ scenario: scenarios[at], value })),
  );
  expect(means).toEqual({
    UA: expect.closeTo(0.5435, 3),
    UQ: expect.closeTo(0.517, 3),
    UD: 0.447,
    all: expect.closeTo(0.514, 3),
  });
});
