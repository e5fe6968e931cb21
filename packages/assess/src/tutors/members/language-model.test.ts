import { expect, it } from "vitest";
import { languageModelMember } from "./language-model.ts";

const input = (response: string) => ({ history: "", response, others: [] });

it("tells classes apart by word order alone, and is even on words that it has not seen", async () => {
  const settings = { view: "words", order: 3, discount: 0.85 };
  const training = {
    inputs: ["dog bites man", "man bites dog"].map(input),
    targets: [{ name: "t", labels: ["a", "b"], classes: [0, 1] }],
    groups: ["x", "y"],
  };
  const state = await languageModelMember.fit(training, settings, { seed: 0 });
  const predictor = await languageModelMember.open(state, settings, { seed: 0 });
  const [[first, second, unseen]] = await predictor.predict([...training.inputs, input("cat")]);
  expect(first[0]).toBeGreaterThan(0.6);
  expect(second[1]).toBeCloseTo(first[0], 12);
  expect(unseen[0]).toBeCloseTo(0.5, 12);
});
