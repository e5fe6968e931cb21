import { describeWith } from "@chalkmark/internal/test";
import { expect, it } from "vitest";
import { loadAssessor, loadIdentifier } from "./model.ts";

const history = "Tutor: A pen costs $3. What do 4 pens cost?\nStudent: 4 + 3 = 7, so $7.";
const guiding = {
  history,
  response:
    "You added 4 and 3, but each pen costs $3. Can you try multiplying instead? What is 4 times 3?",
};
const telling = { history, response: "That is incorrect. The correct answer is $12." };

async function expectSensible(preset: string) {
  const assessor = await loadAssessor(undefined, { preset, device: "cpu" });
  const results = await assessor.assess([guiding, telling]);
  expect(results.map(({ actionability }) => actionability.label)).toEqual(["Yes", "No"]);
  expect(assessor.dimensions).toHaveLength(4);
  const identifier = await loadIdentifier(undefined, { preset, device: "cpu" });
  const [terse] = await identifier.identify([{ history, response: "check your answer again" }]);
  expect(["Novice", "Expert"]).toContain(terse.label);
  expect(identifier.tutors).toHaveLength(9);
  await Promise.all([assessor.close(), identifier.close()]);
}

it("bundles models that tell guidance from a bare answer", () => expectSensible("fast"));

it("assesses a response alike whatever else is in the call", async () => {
  const assessor = await loadAssessor();
  const [alone] = await assessor.assess([guiding]);
  const among = await assessor.assess([...Array(600).fill(telling), guiding]);
  expect(among.at(-1)).toEqual(alone);
});

it("gives finite probabilities for empty and foreign text", async () => {
  const responses = ["", "   ", "请再算一遍。", "?".repeat(5000)].map((response) => ({
    history: "",
    response,
    dialogueId: "one",
  }));
  const identified = await (await loadIdentifier()).identify([...responses, ...responses]);
  for (const { confidence } of identified) expect(confidence).toBeGreaterThan(0);
  for (const { actionability } of await (await loadAssessor()).assess(responses)) {
    expect(actionability.confidence).toBeGreaterThan(0);
  }
});

describeWith("hub", "the bundled accurate tutor models", () => {
  it("tell guidance from a bare answer", () => expectSensible("accurate"));
});
