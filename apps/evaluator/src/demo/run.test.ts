import { expect, test } from "vitest";
import { chalkmark } from "../../test/chalkmark.ts";

test("marks, grades and assesses the examples with the bundled models", async () => {
  const { marks, answers, responses } = (await chalkmark("demo", "--json")).json();
  expect(marks.map(({ mark }) => mark)).toEqual([2, 2, 1, 0, 2, 1, 1, 1, 0]);
  expect(answers[0].label).toBe("correct");
  expect(new Set(answers.map(({ label }) => label)).size).toBeGreaterThan(1);
  const [guiding, , praising] = responses.map(
    ({ dimensions }) => dimensions.actionability.probabilities.Yes,
  );
  expect(guiding).toBeGreaterThan(praising);
  expect(await chalkmark("demo")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("model-written"),
    stderr: "",
  });
});
