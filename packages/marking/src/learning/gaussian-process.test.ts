import { expect, test } from "vitest";
import reference from "../../fixtures/gaussian-process.json" with { type: "json" };
import { GaussianProcess } from "./gaussian-process.ts";

const { kernel, marked, noise, outcomes } = reference;
const near = (values, digits) => values.map((value) => expect.closeTo(value, digits));

function fitted() {
  const process = new GaussianProcess(
    kernel.map((row, at) => row[at]),
    noise,
  );
  for (const answer of marked) process.add(answer, kernel[answer]);
  return process;
}

test("the most probable log-odds are those of scikit-learn's classifier", () => {
  const weights = fitted().fit(new Float64Array(marked.length), outcomes);
  const odds = kernel.map((row) =>
    marked.reduce((sum, answer, at) => sum + weights[at] * row[answer], 0),
  );
  expect(odds).toEqual(near(reference.odds, 1));
});

test("the variances are those of its regressor, with all marks, without each and with the first few", () => {
  const process = fitted();
  expect([...process.variances]).toEqual(near(reference.variances, 6));
  expect([...process.leaveOneOutVariances()]).toEqual(near(reference.leaveOneOut, 6));
  process.truncate(3);
  expect([...process.variances]).toEqual(near(reference.variancesOfFirstThree, 6));
});
