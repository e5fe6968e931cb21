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
  expect(["Novice", "Expert"]).toContain(terse.closest);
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
  for (const { label, closest, probabilities } of identified) {
    expect(label).toBe("unknown");
    expect(probabilities[closest]).toBeGreaterThan(0);
  }
  for (const { actionability } of await (await loadAssessor()).assess(responses)) {
    expect(actionability.confidence).toBeGreaterThan(0);
  }
});

it("gives the likeliest label, and keeps the thresholds' for submissions", async () => {
  const rows = [
    "Hmm, look at the pens.",
    "Think about 4 and 3.",
    "Let's check it together.",
    "Good try.",
  ];
  const assessed = await (await loadAssessor()).assess(
    rows.map((response) => ({ history, response })),
  );
  const predictions = assessed.flatMap((one) => Object.values(one));
  for (const { confidence, probabilities } of predictions) {
    expect(confidence).toBe(Math.max(...Object.values(probabilities)));
  }
  expect(predictions.some(({ label, tuned }) => label !== tuned)).toBe(true);
});

it("knows nobody who writes a recipe or a student's answer", async () => {
  const others = ["Fold the flour into the eggs and bake.", "the bulb is in a closed path", "ok"];
  const rows = [guiding, ...others.map((response) => ({ history, response }))];
  const found = await (await loadIdentifier()).identify(rows);
  expect(found.map(({ label }) => label === "unknown")).toEqual([false, true, true, true]);
});

describeWith("hub", "the bundled accurate tutor models", () => {
  it("tell guidance from a bare answer", () => expectSensible("accurate"));
});
